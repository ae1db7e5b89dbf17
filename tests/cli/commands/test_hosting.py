"""`doctor`, `migrate`, `backup`, `restore` and `copy`, and `run` up to where it would need Discord."""

import pytest

from bot.cli.app import main
from tests.postgres import free_port

pytestmark = pytest.mark.usefixtures("host")


@pytest.fixture
def kronikarz(capsys, monkeypatch):
    def run(*arguments, **settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SystemExit) as stopped:
            main(list(arguments))
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_missing_token_is_named(kronikarz, command):
    code, _, err = kronikarz(command)
    assert code == 2
    assert "DISCORD_TOKEN" in err


def test_the_doctor_passes_a_new_host_and_makes_nothing(kronikarz, host):
    code, out, _ = kronikarz("doctor", DISCORD_TOKEN="not-a-token")
    assert (code, list(host.iterdir())) == (0, [])
    assert "not-a-token" not in out


def test_a_host_migrates_backs_up_and_restores(kronikarz, empty_database_url):
    assert kronikarz("migrate", DATABASE_URL=empty_database_url)[0] == 0
    assert kronikarz("backup", "copy.db")[0] == 0
    assert kronikarz("restore", "copy.db")[0] == 0
    code, out, _ = kronikarz("doctor", DISCORD_TOKEN="not-a-token")
    assert (code, out.count("✓")) == (0, 4)


@pytest.mark.parametrize("command", [["doctor"], ["migrate"], ["backup", "copy.db"]])
@pytest.mark.parametrize(
    "url",
    [
        "nonsense",
        "mysql://ann:hunter2@127.0.0.1/db",
        "postgresql://ann:hunter2@127.0.0.1:{port}/db",
        "postgresql://ann:hunter2@127.0.0.1:{port}/db?sslmode=sometimes",
        "postgresql://ann:x@hunter2@127.0.0.1:{port}/db",
        "postgresql://ann@127.0.0.1:{port}/db?password=hunter2",
        "sqlite:///text.db",
        "sqlite:///text.db/below.db",
        "sqlite:///.",
    ],
)
def test_an_unusable_database_exits_2_and_shows_no_password(kronikarz, host, command, url):
    (host / "text.db").write_text("This is no database, whatever its name.")
    code, out, err = kronikarz(
        *command, DISCORD_TOKEN="not-a-token", DATABASE_URL=url.format(port=free_port())
    )
    assert code == 2
    assert err.strip()
    assert "hunter2" not in out + err


def test_a_database_that_the_server_lacks_is_named(kronikarz, postgres):
    code, _, err = kronikarz("migrate", DATABASE_URL=f"{postgres}_typo")
    assert code == 2
    assert "does not exist" in err


def test_copying_needs_postgres_to_copy_into(kronikarz, sqlite):
    code, _, err = kronikarz("copy", "kronikarz.db")
    assert code == 2
    assert "PostgreSQL" in err
