"""From the game's results to Discord messages. Nothing here talks to Discord."""
