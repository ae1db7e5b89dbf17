"""Requests that the simulated Discord fails on purpose. Importing this module installs the means."""

from collections import defaultdict
from enum import Enum
from functools import partial
from weakref import WeakKeyDictionary

from simcord.backend.errors import BackendError

from bot.sandbox.simulator.routes import corrects

SEND = "POST /channels/{channel_id}/messages"
EDIT = "PATCH /channels/{channel_id}/messages/{message_id}"
READ = "GET /channels/{channel_id}/messages"


class Failure(Enum):
    RATE_LIMIT = 429
    UNAVAILABLE = 503
    #: Discord does what was asked, and its answer never arrives.
    LOST_REPLY = 504


class Faults:
    """The failures that await each thread's next requests."""

    def __init__(self, backend: object) -> None:
        self.planned: dict[tuple[str, int], list[Failure]] = defaultdict(list)
        self.struck = 0
        _BY_BACKEND[backend] = self


_BY_BACKEND: WeakKeyDictionary[object, Faults] = WeakKeyDictionary()


def _fail(route, backend, request, handler):
    faults = _BY_BACKEND.get(backend)
    if not (faults and (planned := faults.planned[route, request.int_arg("channel_id")])):
        return handler(request)
    if planned[-1] is Failure.LOST_REPLY:
        handler(request)
    faults.struck += 1
    raise BackendError(planned.pop().value, 0, "A planned fault")


for _route in (SEND, EDIT, READ):
    corrects(_route)(partial(_fail, _route))
