"""Counting what a character says aloud."""

import re

_QUOTED = re.compile(
    r"""„[^„“”"\n]*[“”"]|,,(?:(?!,,)[^„“”"\n])*?(?:[“”"]|'')|[“”"][^„“”"\n]*[“”"]|«[^«»\n]*»|»[^«»\n]*«"""
    r"|‚[^‚‘’\n]*[‘’]|‹[^‹›\n]*›|›[^‹›\n]*‹|「[^「」\n]*」"
    r"|(?<!\w)['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w))*+['’](?!\w)"
)
_OPENING_DASH = re.compile(r"(?:[\s>*_~|\\]*+)(?:[—–―−]|-{1,2}(?![#-]))")
# A hyphen inside a word, as in "biało-czerwony", is no dash.
_DASH = re.compile(r"[—―]|(?<!\w)[–−-]+|[–−-]+(?!\w)")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


def speech_words(text: str) -> int:
    """Words of dialogue, after a dash or in quotation marks, without the narrator's asides."""
    return sum(len(_WORD.findall(speech)) for line in text.splitlines() for speech in _spoken(line))


def _spoken(line: str) -> list[str]:
    if dash := _OPENING_DASH.match(line):
        # Each further dash hands the line over, from the speaker to the narrator and back.
        return _DASH.split(line[dash.end() :])[::2]
    return _QUOTED.findall(line)
