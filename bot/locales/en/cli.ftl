cli-about = Kronikarz: a Discord bot for play-by-post role-playing.
