"""Which of a game's settings make any difference, as the others stand."""

from collections.abc import Mapping

from mao.errors import MaoError
from mao.games import Game
from mao.games.loading import GameSpec, Knob
from mao.match.rulesheet import rule_sheet
from rules_dsl import tree as t


def knobs_that_apply(spec: GameSpec, changed: Mapping[str, str]) -> list[Knob]:
    """List the settings and options that would make a difference to the game as it stands.

    One that has been changed stays, so that it can be changed back.
    """
    game = spec.game(changed)
    applies = _settings_that_apply(game)
    return [
        knob
        for knob in spec.knobs(spec.choices(changed))
        if knob.key in changed
        or (applies[knob.key] if knob.key in applies else _makes_a_difference(spec, changed, game, knob))
    ]


def _settings_that_apply(game: Game) -> dict[str, bool]:
    settings = game.settings
    nodes = {type(node) for node in t.walk(tuple(map(game.rules_of, game.files)))}
    secret = any(file.secret for file in game.files) or settings.mystery > 0 or settings.new_rules != "none"
    return {
        "calls": secret,
        "group_effect": t.Group in nodes,
        "hand_limit": secret,
        "insist": secret,
        "mystery_difficulty": settings.mystery > 0 or settings.new_rules != "none" or settings.masquerade,
        "play_after_paying": secret or t.Owe in nodes,
        "point_of_order_ended_by": t.PointOfOrder in nodes,
        "timeout": secret or settings.clock is not None,
        "which_after_drawing": settings.play_after_drawing != "no",
    }


def _makes_a_difference(spec: GameSpec, changed: Mapping[str, str], game: Game, knob: Knob) -> bool:
    """Whether another value of an option would change a setting or the rule sheet. In a secret game, assume so."""
    if knob.key not in spec.options or any(file.secret for file in game.files):
        return True
    try:
        others = (spec.game({**changed, knob.key: value}) for value in knob.values if value != knob.value)
        return any(
            other.settings != game.settings or rule_sheet(other) != rule_sheet(game) for other in others
        )
    except MaoError:
        return True
