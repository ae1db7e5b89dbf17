cli-about = Kronikarz: discordový bot pro textové hry na hrdiny.
