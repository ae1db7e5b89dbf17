import pytest

from bot.sandbox.simulator.command_limits import violations


def node(name="roll", **fields):
    return {"name": name, "description": "x", **fields}


def options(count, **fields):
    return [node(f"o{number}", **fields) for number in range(count)]


def test_definitions_at_the_limits_pass():
    command = node("rzuć-kość", description="x" * 100, options=options(25), name_localizations={"cs": "hoď"})
    assert list(violations([command, {"name": "Use as my post", "type": 3}])) == []


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([node("Roll")], "not a valid name"),
        ([node(name_localizations={"pl": "rzuć kość"})], "not a valid name"),
        ([node("x" * 33)], "not a valid name"),
        ([node(description_localizations={"pl": "x" * 101})], "1 to 100"),
        ([node(options=[node(choices=[{"name": "x" * 101, "value": "x"}])])], "1 to 100"),
        ([node(options=options(26))], "more than 25"),
        ([node(options=[node("a"), node("b", required=True)])], "required option follows"),
        ([node("a"), node("b", name_localizations={"pl": "a"})], "used twice (pl)"),
        (
            [node(options=options(4, options=options(20, description_localizations={"cs": "x" * 100})))],
            "8000",
        ),
        ([{"name": f"Menu {number}", "type": 3} for number in range(6)], "more than 5"),
        ([{"name": "x" * 33, "type": 3}], "1 to 32"),
        (options(101), "more than 100"),
    ],
)
def test_each_limit_is_named(commands, cause):
    [problem] = violations(commands)
    assert cause in problem
