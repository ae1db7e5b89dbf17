"""Bringing a database up to date."""

import logging

from bot.store.backups import automatic_backup_path, back_up
from bot.store.engine import Database
from bot.store.revisions import newest_revision, revision_of, upgrade

log = logging.getLogger(__name__)


async def migrate(database: Database) -> None:
    """All or nothing, after a backup. Of processes that start together, one migrates and the rest wait."""
    async with database.overhaul() as connection:
        revision, newest = await connection.run_sync(revision_of), newest_revision()
        if revision == newest:
            return
        if revision is not None:
            path = automatic_backup_path(database, f"before-{newest}")
            await back_up(database, path)
            log.info("Backed the database up to %s", str(path))
        await connection.run_sync(upgrade, newest)
    log.info("Migrated the database to revision %s", newest)
