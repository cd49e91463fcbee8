"""A scene is a stacked deal, its moves, and the right verdicts."""

from mao.scenes.checking import mismatches
from mao.scenes.reading import Scene, read_scenes
from mao.scenes.running import Outcome, run_scene

__all__ = ["Outcome", "Scene", "mismatches", "read_scenes", "run_scene"]
