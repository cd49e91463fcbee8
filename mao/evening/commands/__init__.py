"""The commands that start with a slash, and are outside the game."""

from mao.evening.commands.command import Audience, Command
from mao.evening.commands.registry import COMMANDS, GO_ON, command_in, menu, offered, run_command

__all__ = ["COMMANDS", "GO_ON", "Audience", "Command", "command_in", "menu", "offered", "run_command"]
