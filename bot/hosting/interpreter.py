"""Settings of the interpreter, for a process that must answer in three seconds whatever else it does."""

import gc
import sys

_SWITCH_SECONDS = 0.0005


def favour_the_event_loop() -> None:
    """Call it when everything is imported. A later call lets go of an earlier client."""
    # While an export renders in its thread, the loop waits this long after each system call; usually 5 ms.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Modules and translations stay for good, and going through them is most of a full collection's pause.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
