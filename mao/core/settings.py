"""The settings that every game has, and how each is read from text."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime, time
from typing import Any, NamedTuple

from mao.core.cards import JOKER, PACK, RANK_CODES, VALUES, Card
from mao.core.text import excerpt
from mao.errors import MaoError
from rules_dsl.errors import did_you_mean, listed

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
_SWITCH = {"yes": "on", "true": "on", "no": "off", "false": "off"}


class Setting(NamedTuple):
    """The definition of one setting: its help text, its default, and how its value is parsed."""

    about: str
    # As it would be typed.
    default: str
    read: Callable[[str], Any]
    # What a settings screen offers. A game's inner workings offer nothing.
    offered: tuple[str, ...]


def pick(key: str, text: str, values: tuple[str, ...]) -> str:
    """Return the one of `values` that a text means, or raise `MaoError`. `on`, `yes` and `true` are alike."""
    typed = text.strip().casefold()
    for value in values:
        if typed == value or _SWITCH.get(typed, typed) == _SWITCH.get(value, value):
            return value
    raise MaoError(
        f"'{excerpt(text)}' is no value of {key}. It can be {listed(values)}. {did_you_mean(text, values)}".strip()
    )


def _field(default: str, about: str, read: Callable[[str], Any], offered: str) -> Any:
    return field(
        default=read(default), metadata={"setting": Setting(about, default, read, tuple(offered.split()))}
    )


def _choice(about: str, values: str, *, inner: bool = False) -> Any:
    """Declare a setting with a fixed list of values, the first being the default. No screen offers an `inner` one."""
    options = tuple(values.split())
    return _field(options[0], about, lambda text: pick("{key}", text, options), "" if inner else values)


def _switch(about: str, *, inner: bool = False) -> Any:
    """Declare an on/off setting that is off by default."""
    return _field(
        "off", about, lambda text: pick("{key}", text, ("on", "off")) == "on", "" if inner else "off on"
    )


def _number(default: int | None, about: str, least: int, most: int, offered: str = "") -> Any:
    """Declare a whole-number setting. It may be `off` if that is its default or is offered."""
    may_be_off = default is None or "off" in offered

    def read(text: str) -> int | None:
        typed = text.strip().casefold()
        if may_be_off and _SWITCH.get(typed, typed) == "off":
            return None
        if not (typed.isdecimal() and len(typed) < 10 and least <= int(typed) <= most):
            off = ", or off" if may_be_off else ""
            raise MaoError(
                f"'{excerpt(text)}' is no value of {{key}}. It is a number from {least} to {most:,}{off}."
            )
        return int(typed)

    return _field("off" if default is None else str(default), about, read, offered)


def _rank(code: str) -> int:
    return RANK_CODES.index(pick("{key}", code, tuple(each.lower() for each in RANK_CODES)).upper())


def _ranks(text: str) -> tuple[int, ...]:
    ranks = tuple(value for value in VALUES if value in map(_rank, text.split()))
    if not ranks:
        raise MaoError("{key} needs at least one rank, as in: 7 8 9 10 J Q K A")
    return ranks


def _worths(text: str) -> tuple[int, ...]:
    """Parse points for ranks, as in `J=2 Q=3`, into a tuple indexed by card value."""
    worths = list(range(len(RANK_CODES)))
    for pair in text.split():
        code, _, points = pair.partition("=")
        if not (points.isdecimal() and len(points) < 5):
            raise MaoError(f"'{excerpt(pair)}' is no value of {{key}}. Give ranks and points, as in: J=2 Q=3")
        worths[_rank(code)] = int(points)
    return tuple(worths)


def _time(text: str) -> time | None:
    try:
        return None if text.strip().casefold() == "off" else datetime.strptime(text.strip(), "%H:%M").time()
    except ValueError:
        raise MaoError(
            f"'{excerpt(text)}' is no value of {{key}}. It is a time such as 22:30, or off."
        ) from None


@dataclass(frozen=True, slots=True)
class Settings:
    """The parsed value of every setting, for one game."""

    hand_size: int = _number(5, "Cards dealt to each player", 1, 50, "3 5 7")
    decks: int = _number(1, "Packs shuffled together", 1, 10, "1 2 3")
    clock: int | None = _number(None, "Seconds for a turn", 1, 3600, "off 5 10 30 60")
    hands: str = _choice("Whether cards are held in private, or lie on the table", "hidden face-up")
    speech: str = _choice("Whether words are typed, or said aloud for the table to confirm", "typed aloud")
    timeout: str = _choice("What the turn does after a failure to play", "passes stays")
    direction: str = _choice("Which way play starts, or the dealer chooses", "left right dealer")
    new_rules: str = _choice("Who adds a secret rule for each hand", "none winner dealer everyone referee")
    mystery: int = _number(0, "Secret rules that the referee invents at the start", 0, 20, "0 1 2 3 5")
    mystery_difficulty: str = _choice("How hard invented rules are to work out", "mixed easy medium hard")
    insight: int | None = _number(None, "Points that a cracked rule adds to the score", 1, 1000, "off 1 3")
    enforcement: str = _choice("Who notices an offence", "referee players")
    calls: str = _choice("Whether a penalty names its offence", "named terse")
    hand_limit: int | None = _number(20, "Penalty cards stop at this hand size", 1, 500, "10 20 off")
    insist: bool = _switch("A missed phrase is called again until it is said")
    point_of_order_ended_by: str = _choice("Who may end a Point of Order", "anyone caller dealer")
    draw: str = _choice("How many cards a draw takes", "one until-playable up-to-three")
    play_after_drawing: str = _choice("Whether a draw is followed by a play", "may no must")
    which_after_drawing: str = _choice("Which card may be played after a draw", "drawn any")
    play_after_paying: bool = _switch("Whoever pays a debt still takes their turn")
    scoring: str = _choice("Count hands won, or the losers' cards, or their values", "wins cards values")
    target: int = _number(5, "The score that ends the match", 1, 100_000, "1 3 5 20 50 100 150 500")

    ranks: tuple[int, ...] = _field("a 2 3 4 5 6 7 8 9 10 j q k", "The ranks in a pack", _ranks, "")
    jokers: int = _number(0, "Jokers added to the deck", 0, 20)
    most_players: int = _number(MOST_PLAYERS, "Seats at the table", FEWEST_PLAYERS, MOST_PLAYERS)
    begins: str = _choice("When the opening card is turned", "at-the-deal when-the-dealer-looks", inner=True)
    opening: str = _choice("Whether the opening card acts", "ordinary effect", inner=True)
    group_effect: str = _choice("Which cards of a group act", "last every", inner=True)
    final_debt: str = _choice("What becomes of a last card's debt", "dealt played-out", inner=True)
    card_values: tuple[int, ...] = _field("", "Points for ranks not worth their value", _worths, "")
    points_to: str = _choice("Who collects the points for cards left", "losers winner", inner=True)
    at_target: str = _choice(
        "What a loser's reaching the target does", "match-ends player-is-out", inner=True
    )
    new_rules_need: str = _choice("What a new rule must involve", "anything a-phrase", inner=True)
    masquerade: bool = _switch("Everyone seals a rule, and votes on the authors", inner=True)
    last_hand: int | None = _number(None, "The match ends after this hand, whatever the target", 1, 1000)
    last_call: time | None = _field("off", "The time of day at which the last hand is called", _time, "")  # noqa: RUF009

    def deck(self) -> list[Card]:
        """Return every card that the game is played with, unshuffled."""
        return [card for card in PACK if card.value in self.ranks] * self.decks + [JOKER] * self.jokers


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Settings)}


def read_setting(key: str, text: str) -> Any:
    """Parse one setting's value from text. Raises `MaoError`."""
    try:
        return SETTINGS[key].read(text)
    except MaoError as error:
        raise MaoError(str(error).replace("{key}", key)) from None


def read_settings(texts: Mapping[str, str]) -> Settings:
    """Parse settings from their texts, skipping keys that are a game's own options."""
    return Settings(**{key: read_setting(key, text) for key, text in texts.items() if key in SETTINGS})


def as_text(settings: Settings, key: str) -> str:
    """Write an offered setting's value as it would be typed."""
    value = getattr(settings, key)
    return "on" if value is True else "off" if value is None or value is False else str(value)
