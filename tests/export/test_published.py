"""What the docs promise about the export."""

import re
import subprocess
import sys
from pathlib import Path

from bot.export.json_file import json_schema
from bot.rules.fairness import commitment, fair_face

DOCS = Path(__file__).parents[2] / "docs"
FAIR_DICE = (DOCS / "fair-dice.md").read_text(encoding="utf-8")


def test_the_published_schema_is_current():
    assert (DOCS / "export.schema.json").read_text(encoding="utf-8") == json_schema() + "\n"


def test_the_test_vectors_are_right():
    key, turn, seed, sealed = re.findall(r"^(?:key|turn|seed|commitment) +(\w+)$", FAIR_DICE, re.M)
    assert commitment(key, int(turn), seed) == sealed
    vectors = re.findall(r"^\| (\d+) \| (\d+) \| (\d+) \| (\d+) \|$", FAIR_DICE, re.M)
    assert len(vectors) >= 5
    for *die, face in vectors:
        assert fair_face(seed, key, int(turn), *map(int, die)) == int(face)


async def test_the_docs_verifier_passes_a_true_export_and_no_altered_one(story, tmp_path):
    await story.slash("ann", "roll", dice="3d6")
    await story.slash("gm", "narrate", text="Too soon.")
    await story.slash("gm", "turn undo")
    await story.slash("gm", "check", character="Lolla", trait="Zmysły")
    await story.slash("gm", "narrate", text="On.")
    [true] = (await story.slash("ann", "story export", format="json")).files.values()
    [script] = re.findall(r"```python\n(.*?)```", FAIR_DICE, re.S)

    def passes(text):
        (tmp_path / "story.json").write_text(text, encoding="utf-8")
        command = [sys.executable, "-I", "-S", "-c", script, tmp_path / "story.json"]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    assert passes(true)
    assert not passes(true.replace('"face": ', '"face": 1', 1))
    assert not passes(true.replace('"public_rolls": 2', '"public_rolls": 3'))
    assert not passes(re.sub(r'"seed": "\w+"', f'"seed": "{"0" * 64}"', true, count=1))
