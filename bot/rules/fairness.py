"""Commit and reveal: public dice follow from a seed that was fixed before the turn began."""

import hashlib
import hmac

SEED_BYTES = 32


def commitment(story_key: int | str, turn: int, seed: str) -> str:
    return hashlib.sha256(f"v1:{story_key}:{turn}:{seed}".encode()).hexdigest()


def fair_face(seed: str, story_key: int | str, turn: int, roll: int, die: int, sides: int) -> int:
    message = f"v1:{story_key}:{turn}:{roll}:{die}:{sides}".encode()
    return int.from_bytes(hmac.digest(bytes.fromhex(seed), message, "sha256"), "big") % sides + 1
