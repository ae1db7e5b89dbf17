"""Accuracy, speed and memory of the declaration reader. Run: python -m benchmarks.declarations"""

import resource
import statistics
import time
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from itertools import cycle, islice

from rich.console import Console

console = Console(soft_wrap=True, highlight=False)

POST_LENGTH = 2000
REPEATS = 200
SHEETS = 200
PROSE = "Zwiadowczyni przyklęka przy murze i długo słucha, jak deszcz bębni o dachy uśpionego miasta. "


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def report_accuracy(name: str, cases: Iterable) -> None:
    # One case at a time, so that the labelled set does not count as the reader's memory.
    scores = [(case.is_right(), case.suggests_wrongly()) for case in cases]
    right, wrong = map(sum, zip(*scores, strict=True))
    console.print(
        f"{name}: {right}/{len(scores)} entirely right ({right / len(scores):.1%}), "
        f"{wrong} with a wrong suggestion ({wrong / len(scores):.1%})"
    )


def report_speed(label: str, read, inputs: list) -> None:
    times = []
    for post, vocabulary in inputs:
        # Processor time, so that a busy machine does not count.
        start = time.process_time()
        read(post, vocabulary)
        times.append((time.process_time() - start) * 1000)
    slow = statistics.quantiles(times, n=20)[-1]
    console.print(f"{label}: median {statistics.median(times):.2f} ms, 95th percentile {slow:.2f} ms")


def post_with(declarations: list[str], first: int, nc_length: int) -> str:
    nc = ". ".join(islice(cycle(declarations), first, first + 200))[:nc_length]
    return f"{(PROSE * 30)[: max(POST_LENGTH - nc_length - 5, 0)]}\nNC: {nc}"


def main() -> None:
    # The bot loads these anyway, so they are no memory that the reader adds.
    import_module("bot.rules.sheets")
    before = peak_megabytes()
    read_post = import_module("bot.reading.declarations").read_post
    cases = import_module("tests.cases.labelled").cases

    for name in ("declarations", "declarations-tuning", "declarations-held-out"):
        report_accuracy(name, cases(name))

    vocabulary = next(cases("declarations-tuning")).vocabulary
    declarations = [
        case.post.removeprefix("NC: ")
        for case in cases("declarations-tuning")
        if case.vocabulary == vocabulary and "\n" not in case.post
    ]
    declarations = [text for text in declarations if "NC" not in text]
    for nc_length in (200, POST_LENGTH - 5):
        inputs = [(post_with(declarations, first, nc_length), vocabulary) for first in range(REPEATS)]
        report_speed(f"{POST_LENGTH} characters, {nc_length} of them NC", read_post, inputs)
    unseen = [replace(vocabulary, characters=(*vocabulary.characters, f"Zbir {n}")) for n in range(SHEETS)]
    post = post_with(declarations, 0, 200)
    report_speed(
        "the first post after each change of the cast", read_post, [(post, sheet) for sheet in unseen]
    )
    console.print(f"added peak memory, imports and full caches included: {peak_megabytes() - before:.1f} MB")


if __name__ == "__main__":
    main()
