"""What checking a turn gives."""

from dataclasses import dataclass


class Fault(Exception):
    """The first thing that does not hold. `code` names the message `verify-fault.{code}`."""

    def __init__(self, code: str, /, **arguments: int) -> None:
        super().__init__(code)
        self.key = f"verify-fault.{code}"
        # As text, so that they are shown without separators of thousands.
        self.arguments = {name: str(number) for name, number in arguments.items()}


@dataclass(frozen=True)
class Seal:
    """A commitment and a count, as the thread showed them."""

    commitment: str
    seed: str | None
    #: The turn's public rolls when this seed was revealed.
    rolls: int
    retired: bool


@dataclass(frozen=True)
class Finding:
    """A turn in which everything holds."""

    turn: int
    seals: list[Seal]
    #: Rolls whose dice follow from a revealed seed.
    proved: int
    #: How many rolls the proof does not wholly cover, by the reason in `verify-caveat`.
    caveats: dict[str, int]
