"""Games, rule files and word lists. Data only, and full of spoilers."""

DEFAULT_GAME = "mao"
