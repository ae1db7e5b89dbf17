"""The Discord client: commands, rendering and delivery."""
