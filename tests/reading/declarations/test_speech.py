import pytest

from bot.reading.declarations import speech_words


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Lolla milczy — jak zwykle — i czeka.", 0),
        ("— Stój, bo strzelam!", 3),
        ("— Stój — syknęła Lolla. — Ani kroku dalej.", 4),
        ("- Biało-czerwony sztandar! - krzyknął.\nPobiegł.\n– Za mną", 4),
        ("**— Stój!** — woła.", 1),
        ("-# drobny druk", 0),
        ("Mówi: „Rzuć broń” i dodaje: „już”.", 3),
        ("Řekl: „Stůj, nebo střelím“ a »hned«.", 4),
        ('"Don\'t move," she says. “Not one step.”', 5),
        ("'I won't go,' says Borin's friend.", 3),
        ("Borin's axe and the guards' swords", 0),
        (",,Stój tam'' rzekł, «już»", 3),
    ],
)
def test_only_spoken_words_are_counted(text, count):
    assert speech_words(text) == count
