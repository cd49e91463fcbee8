"""Reads scene files, and lays each scene's cards out."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mao.core.cards import Card, read_card
from mao.core.moves import LEFT, SIDES
from mao.core.settings import pick
from mao.core.table import Stage, Table
from mao.core.text import excerpt, sanitised
from mao.errors import MaoError
from mao.games import Game
from mao.games.layers import lineage_of
from mao.games.library import locate
from mao.games.loading import GameSpec
from mao.games.splitting import separate_rules
from mao.games.text_files import read_text
from mao.games.yaml_reader import YamlValue, read_yaml
from mao.match import Match
from mao.referee import Referee
from mao.referee.effects.card_transfers import turn_up
from mao.referee.stock import shuffled
from rules_dsl import RuleError
from secret_rules import DEFAULT_GAME

_KEYS = (
    "scene",
    "game",
    "set",
    "rules",
    "hands",
    "pile",
    "stock",
    "turn",
    "start",
    "rest",
    "scores",
    "seed",
    "chance",
    "hand",
    "moves",
)


class Step(NamedTuple):
    """A line of `moves`, and the checks that follow it."""

    line: YamlValue
    verdicts: list[YamlValue]
    facts: list[YamlValue]


class Scene(NamedTuple):
    """A test of the rules: a match with its cards laid out, and the moves to make in it."""

    title: str
    match: Match
    steps: list[Step]


def read_scenes(path: Path) -> list[Scene]:
    """Read every scene in a YAML file. Raises `MaoError` or `RuleError`."""
    return scenes_in(read_text(path), str(path), path.parent)


def scenes_in(text: str, source: str, folder: Path) -> list[Scene]:
    """Read scenes from a text. The files that they name are looked for in `folder`."""
    documents = read_yaml(text, source)
    if not documents:
        raise MaoError(f"{source} holds no scene.")
    return [_scene(document, folder) for document in documents]


def _scene(document: YamlValue, folder: Path) -> Scene:
    keys = document.keyed(_KEYS)
    for needed in ("hands", "moves"):
        if needed not in keys:
            raise document.error(f"A scene needs '{needed}'.")
    game = _game(keys, folder, document)
    names = [name.text() for name, _ in keys["hands"].pairs()]
    with keys["hands"].locating_errors():
        match = Match(game, names, seed=_number(keys.get("seed"), 0))
    if "rules" in keys:
        _add_rules(match, keys["rules"], folder)
    _set_scores(match, keys["scores"].pairs() if "scores" in keys else [])
    _lay_out(match, keys, document)
    title = sanitised(keys["scene"].text()) if "scene" in keys else f"The scene at line {document.line}"
    return Scene(title, match, _steps(keys["moves"]))


def _game(keys: dict[str, YamlValue], folder: Path, document: YamlValue) -> Game:
    game = keys["game"].text() if "game" in keys else DEFAULT_GAME
    with keys.get("game", document).locating_errors():
        layers = lineage_of(folder / "game", game) if "\n" in game else None
        spec = GameSpec.of("", layers) if layers else GameSpec.read(game, folder)
    pairs = keys["set"].pairs() if "set" in keys else []
    with keys.get("set", document).locating_errors():
        # The hands are given, so the size of a deal can't be too large for the deck.
        return spec.game({"hand_size": "1"} | spec.written(pairs))


def _add_rules(match: Match, rules: YamlValue, folder: Path) -> None:
    """Add a scene's `rules`: written out, or a list of such texts, rule files and library names."""
    is_one_text = isinstance(rules.value, str)
    for entry in [rules] if is_one_text else rules.items():
        with entry.locating_errors():
            if is_one_text or "\n" in entry.text():
                _add_written_rules(match, entry)
            else:
                _add_each(match, read_text(locate(entry.text(), folder)), entry.text())


def _add_written_rules(match: Match, rules: YamlValue) -> None:
    try:
        _add_each(match, rules.text(), rules.source)
    except RuleError as error:
        error.line += rules.line - 1
        raise


def _add_each(match: Match, text: str, source: str) -> None:
    for rule in separate_rules(text, source, match.game):
        match.add_rule(rule)


def _set_scores(match: Match, pairs: list[tuple[YamlValue, YamlValue]]) -> None:
    scores = list(match.standing.scores)
    for name, points in pairs:
        with name.locating_errors():
            scores[match.seat_of(name.text())] = _number(points, 0)
    match.standing = match.standing._replace(scores=tuple(scores))


def _number(entry: YamlValue | None, default: int) -> int:
    if entry and not re.fullmatch(r"-?[0-9]{1,19}", entry.text()):
        raise entry.error(f"A whole number is needed here, not '{excerpt(entry.text())}'.")
    return int(entry.text()) if entry else default


def _tapes(chance: YamlValue) -> Iterator[tuple[str, list[int]]]:
    """Parse `chance`: the random numbers to replay for each reshuffle or die."""
    for occasion, numbers in chance.pairs():
        yield occasion.text(), [_number(numbers._replace(value=each), 0) for each in numbers.text().split()]


def _cards(entry: YamlValue | None) -> list[Card]:
    cards = []
    for item in entry.items() if entry else []:
        for code in item.text().replace(",", " ").split():
            if not (card := read_card(code)):
                raise item.error(f"'{excerpt(code)}' is no card. Cards look like 7H, 10S, QD or JK.")
            cards.append(card)
    return cards


def _flag(keys: dict[str, YamlValue], key: str, value: str) -> bool:
    """Whether a key is there. Raises `MaoError` if it has any value but this one."""
    if key in keys:
        with keys[key].locating_errors():
            pick(key, keys[key].text(), (value,))
    return key in keys


def _lay_out(match: Match, keys: dict[str, YamlValue], document: YamlValue) -> None:
    """Give the match a table with the scene's hands, pile and stock."""
    settings = match.game.settings
    hands = [_cards(cards) for _, cards in keys["hands"].pairs()]
    pile, stock = _cards(keys.get("pile")), _cards(keys.get("stock"))
    if _flag(keys, "start", "deal") == bool(pile):
        raise document.error("A scene needs either a 'pile', or 'start: deal'.")
    if not all(hands):
        raise keys["hands"].error("Every player needs at least one card.")
    deck = Counter(settings.deck())
    listed = Counter(card for cards in (pile, stock, *hands) for card in cards)
    for card in listed - deck:
        raise document.error(
            f"The scene lists {listed[card]} of {card.code}, but the game's deck has {deck[card]}."
        )
    rest = [] if _flag(keys, "rest", "none") else shuffled(list((deck - listed).elements()), match.seed, 1)
    if not (pile or stock or rest):
        raise document.error("There is no card to open with. Give a 'stock'.")
    number = _number(keys.get("hand"), 1)
    table = Table(match.names, match.seed, number, 0, list(match.standing.seats), hands, rest + stock[::-1])
    table.chance = dict(_tapes(keys["chance"])) if "chance" in keys else {}
    match.referee = referee = Referee(match.rules, table)
    if pile:
        for card in pile:
            turn_up(referee.judging, card, table.dealer)
        table.stage, table.direction = Stage.FRESH, SIDES.get(settings.direction, LEFT)
        table.turn = table.seat_from(table.dealer, table.direction)
    else:
        match.log = referee.open()
    if "turn" in keys:
        with keys["turn"].locating_errors():
            table.turn = match.seat_of(keys["turn"].text())


def _steps(moves: YamlValue) -> list[Step]:
    steps: list[Step] = []
    for offset, written in enumerate(moves.text().split("\n")):
        line = written.strip()
        is_a_check = line.startswith(("=>", "=="))
        entry = YamlValue(line[2:].strip() if is_a_check else line, False, moves.source, moves.line + offset)
        if is_a_check and not steps:
            raise entry.error("A check must follow a move.")
        if line.startswith("=>"):
            steps[-1].verdicts.append(entry)
        elif line.startswith("=="):
            steps[-1].facts.extend(entry._replace(value=fact.strip()) for fact in entry.text().split(","))
        elif line and not line.startswith("#"):
            if ":" not in line and line.casefold() != "wait" and line[0] != "/":
                raise entry.error("A move is 'Name: line', or 'wait'.")
            steps.append(Step(entry, [], []))
    return steps
