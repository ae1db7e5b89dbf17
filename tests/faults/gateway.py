"""The stand-in's gateway: one shard, and one session that can be resumed."""

import asyncio
import json
import secrets
from contextlib import suppress

from aiohttp import web
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11


class Gateway:
    def __init__(self, backend):
        self._backend = backend
        self._session = None
        self._events = []
        #: The frames on their way to a bot that has identified or resumed.
        self._listener = None
        #: "identify" or "resume", for each connection so far.
        self.logins = []
        self.close_codes = []
        backend.subscribers.append(self._dispatch)

    @property
    def connected(self):
        return self._listener is not None

    def drop(self, *, resumable):
        """End the connection. What happens next is replayed on resuming, or else never heard."""
        frames, self._listener = self._listener, None
        frames.put_nowait(json.dumps({"op": RECONNECT} if resumable else {"op": INVALID_SESSION, "d": False}))

    def _dispatch(self, event, payload):
        frame = json.dumps({"op": DISPATCH, "t": event, "s": len(self._events) + 1, "d": payload})
        self._events.append(frame)
        if self._listener:
            self._listener.put_nowait(frame)

    async def serve(self, request):
        socket, frames = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        frames.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41_250}}))
        writing = asyncio.create_task(_write(socket, frames))
        try:
            async for message in socket:
                if message.type is web.WSMsgType.TEXT:
                    self._answer(message.json(), frames, f"ws://{request.host}/gateway")
        finally:
            self.close_codes.append(socket.close_code)
            if self._listener is frames:
                self._listener = None
            writing.cancel()
        return socket

    def _answer(self, frame, frames, address):
        if frame["op"] == HEARTBEAT:
            frames.put_nowait(json.dumps({"op": ACK}))
        elif frame["op"] == IDENTIFY:
            self._identify(frames, address)
        elif frame["op"] == RESUME:
            assert frame["d"]["session_id"] == self._session
            self.logins.append("resume")
            self._listener = frames
            for missed in self._events[frame["d"]["seq"] :]:
                frames.put_nowait(missed)
            self._dispatch("RESUMED", {})

    def _identify(self, frames, address):
        backend = self._backend
        self.logins.append("identify")
        self._session, self._events, self._listener = secrets.token_hex(8), [], frames
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "session_id": self._session,
            "resume_gateway_url": address,
            "shard": [0, 1],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            self.announce(guild)

    def announce(self, guild):
        created = serializers.guild_create_payload(self._backend, guild)
        self._backend.emit("GUILD_CREATE", {**created, "unavailable": False})


async def _write(socket, frames):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await frames.get())
