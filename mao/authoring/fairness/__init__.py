"""The fairness test: bots that know every rule try a new one before it is sealed."""

from mao.authoring.fairness.verdict import (
    CLASH,
    Verdict,
    in_the_open,
    on_sealing,
    playtest,
    warning_about_game,
)

__all__ = ["CLASH", "Verdict", "in_the_open", "on_sealing", "playtest", "warning_about_game"]
