"""simcord, corrected where it differs from Discord. It leans on simcord's internals, hence the exact pin."""
