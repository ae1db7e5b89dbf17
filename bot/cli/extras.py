"""Optional dependencies, which a command imports only when it runs."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import Refusal

_DEMO_MODULES = {"simcord", "yaml", "linkify_it", "regex"}


@contextmanager
def demo_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _DEMO_MODULES:
            raise
        raise Refusal("sandbox-extra") from error
