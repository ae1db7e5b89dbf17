from simcord.preview._markdown import markdown_tokens

from bot.sandbox.simulator import rendering  # noqa: F401


def test_a_quote_ends_with_its_line():
    quote, rest = markdown_tokens("> quoted\nplain")
    assert "plain" not in str(quote)
    assert "plain" in str(rest)


def test_an_embeds_description_has_small_print():
    assert "subtext" in str(markdown_tokens("-# small", "embed_description"))
