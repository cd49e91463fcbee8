"""Reads the `roles` and the `cast` of game files, and applies them."""

from collections.abc import Sequence
from dataclasses import replace

from mao.core.text import excerpt
from mao.games.game import Game, RuleFile
from mao.games.layers import Layer
from mao.games.roles import Filling, Lots, known_cast, read_filling, role_word
from mao.games.yaml_reader import YamlValue, key_of
from rules_dsl import read_back
from rules_dsl.errors import did_you_mean, listed


def roles_of(layers: Sequence[Layer]) -> dict[str, str]:
    """Map each role's name to the word that the rule files have for it. The latest game's come first."""
    return {
        key_of(name.text()): role_word(word.text()) for layer in layers[::-1] for name, word in layer.roles
    }


def lots_of(layers: Sequence[Layer]) -> Lots:
    """Collect the candidate fillings for each role. The result is empty if no game file recasts any."""
    roles, lots = roles_of(layers), {}
    for name, entry in (pair for layer in layers for pair in layer.cast):
        if (role := roles.get(key_of(name.text()))) is None:
            known = f"The roles are {listed(list(roles), 'and')}." if roles else "This game has none."
            raise name.error(
                f"There is no role called '{excerpt(name.text())}'. {did_you_mean(name.text(), roles) or known}"
            )
        candidates = entry.keyed(["one_of"]).get("one_of", entry).items() if entry.is_mapping else [entry]
        if not candidates:
            raise entry.error("'one_of' needs a list to pick from.")
        lots[role] = tuple(_filling(role, each) for each in candidates)
    return {role: lots.get(role, ((role,),)) for role in roles.values()} if lots else {}


def cast_files(game: Game, files: Sequence[RuleFile], lots: Lots) -> Game:
    """Return the game with these files rewritten for its cast, keeping templates if the seed has yet to pick."""
    if not lots:
        return game
    templates = {file.source: read_back(game.rules_of(file)) for file in files}
    game = replace(game, templates=templates).with_cast(known_cast(lots))
    left_to_the_seed = any(len(fillings) > 1 for fillings in lots.values())
    return replace(game, lots=lots) if left_to_the_seed else replace(game, templates={})


def _filling(role: str, entry: YamlValue) -> Filling:
    with entry.locating_errors():
        return read_filling(role, ", ".join(each.text() for each in entry.items()))
