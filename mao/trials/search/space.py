"""Works out, from what some rules mention, which numbers, moves and remarks are worth trying."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from mao.core.moves import Verb
from mao.games import Game, RuleFile
from mao.trials.features import LISTENING, Feature, features_in
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import SEAT_NAMES
from mao.trials.search.card_pairs import CardPairs
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import FactName as F
from rules_dsl.words import Occasion, Unit

N = TypeVar("N", bound=t.Node)
_LARGEST_COUNT = 300
_BAD_MANNERS = ("Damn", "Is it raining?", "That is a silly rule")


class SearchSpace:
    """The values that a search draws on to test one rule, or to tell two apart."""

    def __init__(self, rules: Sequence[RuleUnderTest]) -> None:
        self.rules = rules
        self.features = rules[0].features | rules[-1].features
        self.pairs = CardPairs(rules, sorted(set(rules[0].game.settings.deck())))
        one, other = _numbers_in(rules[0]), _numbers_in(rules[-1])
        amounts = one | other | {len(each.phrases) for each in self.nodes(t.Item)}
        # Either side of a bound is where two rules part.
        near = {amount + step for amount in amounts for step in (-1, 0, 1)}
        self.numbers = sorted(number for number in near | {0, 1, 2} if 0 <= number <= _LARGEST_COUNT)
        self.disputed_numbers = [number for number in self.numbers if number in one ^ other]
        about_hands = tuple(each for each in self.nodes(t.Compare) if t.Fact(F.HAND_SIZE) in t.walk(each))
        self.hand_sizes = [size for size in self.numbers if t.Number(size) in t.walk(about_hands)]
        first, *others = (rule.memory.keys() for rule in rules)
        self.share_their_memory = bool(first) and others == [first]

    def nodes(self, *kinds: type[N]) -> list[N]:
        """Return the nodes of these types from all the rules' trees."""
        return [part for rule in self.rules for part in rule.nodes(*kinds)]

    def mentions(self, features: Feature) -> bool:
        """Whether any of the rules has any of these features."""
        return bool(self.features & features)

    def spell_lengths(self, seats: int) -> list[int]:
        """Return how many turns of a table of this size each spell lasts, where that is written as a number."""
        return [
            each.count.amount * (1 if each.unit is Unit.TURNS else seats)
            for each in self.nodes(t.Length)
            if isinstance(each.count, t.Number)
        ]

    def verbs(self) -> list[Verb]:
        """Return the kinds of move to try, each repeated as often as it should be tried."""
        shares = {
            Verb.PLAY: 14,
            Verb.DRAW: 8 if self.mentions(Feature.DRAWING) else 2,
            Verb.SAY: 8 if self.mentions(LISTENING) else 0,
            Verb.PASS: 2 if self.mentions(Feature.PASSING) else 0,
            Verb.WAIT: 2 if self.mentions(Feature.TIMEOUTS) else 0,
        }
        return [verb for verb, share in shares.items() for _ in range(share)]

    def cues(self) -> list[str]:
        """Return the phrases and gestures that set a sentence off, where they are written out."""
        triggers = [each for each in self.nodes(t.Trigger) if isinstance(each.phrase, t.Text)]
        lines = [(wording(each.phrase).strip('"'), each.occasion) for each in triggers if each.phrase]
        return [*dict.fromkeys(f"*{words}*" if how is Occasion.DOES else words for words, how in lines)]

    def remarks(self) -> list[str]:
        """Return things to say: every phrase that is written out, said and acted, and each kind of talk."""
        texts = [text.parts[0] for text in self.nodes(t.Text) if len(text.parts) == 1]
        phrases = [text for text in texts if isinstance(text, str)]
        remarks = [*phrases, *phrases, *(f"*{phrase}*" for phrase in phrases), "Hmm", "*shrug*"]
        if self.mentions(Feature.BANNED_TALK):
            remarks += [*_BAD_MANNERS, *(f"Well, {phrase}, I suppose" for phrase in phrases)]
        if self.mentions(Feature.BANNED_NAMES):
            remarks += SEAT_NAMES[:2]
        if self.mentions(Feature.WORD_COUNT):
            remarks += [" ".join(["blah"] * count) for count in self.numbers]
        if self.mentions(Feature.POINT_OF_ORDER):
            remarks += ["Point of order", "Point of order", "Play on"]
        return remarks


def _numbers_in(rule: RuleUnderTest) -> set[int]:
    """Return the numbers that a rule mentions, with its ordinals."""
    return {each.amount for each in rule.nodes(t.Number)} | {each.place for each in rule.nodes(t.Ordinal)}


def supporting_rules(*rules: RuleUnderTest) -> list[str]:
    """Make up open rules for a rule about other rules to act on, such as phrases to be put in order."""
    tree = tuple(rule.rules for rule in rules)
    features, nodes = features_in(tree), list(t.walk(tree))
    phrases = [each.phrase for each in nodes if isinstance(each, t.Order)]
    phrases += [each.old for each in nodes if isinstance(each, t.Rename)]
    lines = [f"when a red card is played: the player must say {wording(phrase)}" for phrase in phrases]
    if phrases or features & Feature.OTHER_RULES_PHRASES:
        lines += [
            'when an odd card is played: the player must say "Hi"',
            'when a prime card is played: the player must say "{card}"',
            'when a red card is played: the player must say "Ho"',
        ]
    if features & (Feature.CATCHWORD | Feature.UNCALLED_OFFENCES):
        lines.append('when an even card is played: the player must say "Hey" when caught')
    if Feature.AFTER_A_SKIP in features and Feature.SKIP not in features:
        lines.append("when a face card is played: skip the next player")
    if Feature.AFTER_A_REVERSAL in features and Feature.REVERSAL not in features:
        lines.append("when an odd number card is played: reverse")
    if features & Feature.POINT_OF_ORDER and not any(isinstance(each, t.PointOfOrder) for each in nodes):
        lines += ['a point of order lasts until "Play on"', 'nobody may say "Hmm"']
    return [*dict.fromkeys(lines)]


def with_open_rules(game: Game, lines: Sequence[str]) -> Game:
    """Return the game with some more rules that are no secret."""
    return replace(game, files=(*game.files, RuleFile("props", "\n".join(lines), False))) if lines else game
