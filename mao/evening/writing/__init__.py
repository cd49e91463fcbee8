"""Writing a rule or a theory, by typing or by picking, in any front end."""

from mao.evening.writing.flow import Purpose, Writing

__all__ = ["Purpose", "Writing"]
