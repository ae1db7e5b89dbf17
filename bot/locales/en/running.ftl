cli-run = Migrate the database and run the bot. Needs DISCORD_TOKEN.
error-no-token =
    DISCORD_TOKEN is not set.
    Create an application at https://discord.com/developers/applications, open its Bot page, press Reset Token,
    and put the token in the environment or in a .env file: DISCORD_TOKEN=...
    To see the bot without one, run: kronikarz demo
error-wrong-token = Discord refused DISCORD_TOKEN. Press Reset Token on the application's Bot page, and use the new one.
error-intent-missing = Discord refused the Message Content intent. Turn it on at the application's Bot page, or set MESSAGE_CONTENT=false.
error-shards-refused = Discord refused the shards. Raise SHARD_COUNT, or leave it empty to use the count that Discord recommends.
error-discord-unreachable = Discord could not be reached ({ $cause }). Check this machine's connection and start the bot again.
error-setting-invalid =
    { $name ->
        [SHARD_IDS] SHARD_IDS needs SHARD_COUNT, and lists shards from 0 to one less than it, such as 0,1 or 0-3.
       *[other] The setting { $name } has a value that it cannot take. See .env.example.
    }
error-settings-unreadable = The file .env cannot be read. Check its permissions, and save it as UTF-8.
error-monitor-address = Cannot listen on { $address } ({ $cause }). Change MONITOR_HOST or MONITOR_PORT.
error-database-url = The database's address (DATABASE_URL) must look like sqlite:///data/kronikarz.db or postgresql://user:password@host/name. In a password, write @ as %40.
error-postgres-extra = PostgreSQL needs an extra package. Run: pip install "kronikarz[postgres]"
error-database-unusable = Cannot use { $place }: { $cause }. Check the path or DATABASE_URL, the permissions and the free space, and that a database server is up.
error-database-in-use = Another Kronikarz process is using { $place }. Stop it first.
error-database-newer = The data is at revision { $found }, from a newer Kronikarz; this one knows revisions up to { $known }. Upgrade the bot, or restore a backup from before that upgrade.
error-migration-orphans = The migration was undone, because rows in { $table } would refer to nothing. Go back to the previous version and report this.
error-storage =
    { $fault ->
        [full] The bot's disk is full, so this was not saved. Tell the bot's host, and try again later.
        [locked] The bot's database is locked for the moment, so this was not saved. Try again in a minute.
       *[other] The bot cannot use its database right now. In a minute, see `/story status` and try again if this is missing. If it lasts, tell the bot's host.
    }
error-flood = You have sent too many commands at once, so this one was skipped. Wait two minutes and try again.
