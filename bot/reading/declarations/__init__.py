"""Reading a post: whether it is one, where its NC is, and what the NC declares."""

from bot.reading.declarations.markers import split_post
from bot.reading.declarations.model import Branch, Declaration, PostReading, Vocabulary
from bot.reading.declarations.reader import read_declaration, read_post
from bot.reading.declarations.speech import speech_words

__all__ = [
    "Branch",
    "Declaration",
    "PostReading",
    "Vocabulary",
    "read_declaration",
    "read_post",
    "speech_words",
    "split_post",
]
