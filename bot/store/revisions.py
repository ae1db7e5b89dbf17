"""The schema's revisions, through alembic."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import Refusal

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the migrations inside the package; a checkout has them beside it.
MIGRATIONS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"


@cache
def _newest_first(directory: Path) -> list[str]:
    return [script.revision for script in ScriptDirectory(directory).walk_revisions()]


def newest_revision() -> str:
    return _newest_first(MIGRATIONS)[0]


def revision_of(connection: Connection) -> str | None:
    """Null for an empty database. One that a later version of the bot has migrated is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in _newest_first(MIGRATIONS):
        raise Refusal("database-newer", found=revision, known=newest_revision())
    return revision


def upgrade(connection: Connection, revision: str) -> None:
    if revision_of(connection) == revision:
        return
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
