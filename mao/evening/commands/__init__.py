"""The commands that start with a slash, and are outside the game."""

from mao.evening.commands.command import Audience, Command
from mao.evening.commands.registry import COMMANDS, command_in, menu, offered, run_command

__all__ = ["COMMANDS", "Audience", "Command", "command_in", "menu", "offered", "run_command"]
