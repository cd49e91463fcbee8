"""What a player has seen, laid out by call and by surprise. It shows evidence, never conclusions."""

from mao.evening.notebook.book import Notebook

__all__ = ["Notebook"]
