"""A scene is a stacked deal, its moves, and the right verdicts."""

from mao.scenes.reading import Scene, read_scenes
from mao.scenes.running import Outcome, mismatches, run_scene

__all__ = ["Outcome", "Scene", "mismatches", "read_scenes", "run_scene"]
