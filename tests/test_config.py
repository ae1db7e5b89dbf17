import re
from pathlib import Path

import pytest
import yaml

from bot.config import Settings, load_settings
from bot.errors import Refusal

ROOT = Path(__file__).parents[1]
EXAMPLE = (ROOT / ".env.example").read_text()
NAMES = {name.upper() for name in Settings.model_fields}
FOR_COMPOSE = {"COMPOSE_PROFILES", "POSTGRES_PASSWORD"}

pytestmark = pytest.mark.usefixtures("host")


def test_the_example_explains_every_setting_and_no_other():
    assert set(re.findall(r"^# .+\n#?([A-Z_]+)=", EXAMPLE, re.MULTILINE)) == NAMES | FOR_COMPOSE


def test_the_example_shows_the_true_defaults():
    defaults = load_settings()
    Path(".env").write_text(re.sub(r"^#(?=[A-Z])", "", EXAMPLE, flags=re.MULTILINE))
    assert load_settings() == defaults


def test_the_guide_names_every_setting():
    guide = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert [name for name in NAMES | FOR_COMPOSE if name not in guide] == []


def test_compose_needs_nothing_but_the_token():
    text = (ROOT / "docker-compose.yml").read_text()
    assert re.findall(r"\$\{\w+(?!\w|:-)", text) == []
    services = yaml.safe_load(text)["services"]
    assert [name for name, service in services.items() if "profiles" not in service] == ["bot"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "two words"),
        ("MESSAGE_CONTENT", "maybe"),
        ("LOG_LEVEL", "loud"),
        ("MONITOR_PORT", "70000"),
        ("SHARD_COUNT", "0"),
        *(("SHARD_IDS", ids) for ids in ("4", "3-1", "0,,1", "-1", "one", "0-99999999999")),
    ],
)
def test_a_bad_setting_is_refused_by_name(monkeypatch, name, value):
    monkeypatch.setenv("SHARD_COUNT", "4")
    monkeypatch.setenv(name, value)
    with pytest.raises(Refusal) as refused:
        load_settings()
    assert refused.value.arguments == {"name": name}


def test_shards_are_listed_singly_or_in_ranges_and_need_a_count(monkeypatch):
    monkeypatch.setenv("SHARD_IDS", "5, 0-2")
    with pytest.raises(Refusal):
        load_settings()
    monkeypatch.setenv("SHARD_COUNT", "6")
    assert load_settings().shard_ids == (0, 1, 2, 5)


def test_a_file_from_notepad_is_read_or_else_refused():
    Path(".env").write_text("DISCORD_TOKEN=abc\r\n", encoding="utf-8-sig")
    assert load_settings().discord_token.get_secret_value() == "abc"
    Path(".env").write_text("DISCORD_TOKEN=abc\r\n", encoding="utf-16")
    with pytest.raises(Refusal, match="settings-unreadable"):
        load_settings()
