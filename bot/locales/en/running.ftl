cli-run = Migrate the database and run the bot. Needs DISCORD_TOKEN.
error-no-token =
    DISCORD_TOKEN is not set.
    Create an application at https://discord.com/developers/applications, open its Bot page, press Reset Token,
    and put the token in the environment or in a .env file: DISCORD_TOKEN=...
    To see the bot without one, run: kronikarz demo
error-wrong-token = Discord refused DISCORD_TOKEN. Press Reset Token on the application's Bot page, and use the new one.
error-intent-missing = Discord refused the Message Content intent. Turn it on at the application's Bot page, or set MESSAGE_CONTENT=false.
error-setting-invalid = The setting { $name } has a value that it cannot take. See .env.example.
error-database-url = The database's address must look like sqlite:///data/kronikarz.db or postgresql://user:password@host/name.
