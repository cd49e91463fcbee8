"""The fairness test: bots that know every rule try a new one before it is sealed."""

from mao.authoring.fairness.frequency import Frequency, how_often
from mao.authoring.fairness.verdict import (
    CLASH,
    Verdict,
    in_the_open,
    instead_of_matching,
    on_sealing,
    playtest,
    warning_about_game,
)

__all__ = [
    "CLASH",
    "Frequency",
    "Verdict",
    "how_often",
    "in_the_open",
    "instead_of_matching",
    "on_sealing",
    "playtest",
    "warning_about_game",
]
