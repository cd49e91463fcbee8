"""Games are data: YAML files of settings and options that name their rule files."""

from mao.games.game import Game, RuleFile
from mao.games.layers import Option, built_in_games
from mao.games.loading import load_game

__all__ = ["Game", "Option", "RuleFile", "built_in_games", "load_game"]
