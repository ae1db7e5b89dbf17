"""Running the bot as a service: its life as a process, logs, monitoring and upkeep."""
