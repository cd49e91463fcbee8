"""Open rules in sentences that a child can follow. What has no easier wording keeps that of the rule language."""

import re
from dataclasses import replace

from mao.games import Game
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.printer import wording
from rules_dsl.words import FactName as F
from rules_dsl.words import Occasion, TableAction

_YOU = t.Fact(F.PLAYER)
_FACTS = {
    F.CARD: "it",
    F.RANK: "its rank",
    F.SUIT: "its suit",
    F.COLOUR: "its colour",
    F.VALUE: "its value",
    F.PREVIOUS_CARD: "the card before",
    F.PREVIOUS_RANK: "the rank of the card before",
    F.PREVIOUS_SUIT: "the suit of the card before",
    F.PREVIOUS_COLOUR: "the colour of the card before",
    F.PREVIOUS_VALUE: "the value of the card before",
    F.STREAK: "the number of such cards in a row",
    F.HAND_SIZE: "the number of cards that you have left",
    F.GROUP_SIZE: "the number of cards played together",
    F.STOCK_SIZE: "the number of cards in the stock",
    F.PLAYERS: "the number of players",
    F.DEBT: "the number of cards owed",
    F.NAMED_PLAYER: "that player",
    F.PLAYING_ON: "you are playing another card in the same turn",
}
_BEFORE = {F.SUIT: F.PREVIOUS_SUIT, F.RANK: F.PREVIOUS_RANK, F.COLOUR: F.PREVIOUS_COLOUR}
_SIGNS = {"+": "plus", "-": "minus", "*": "times"}
_WHEN_YOU = {Occasion.PLAYED: "play", Occasion.DRAWN: "draw"}
_IRREGULAR = {"is": "are", "has": "have", "faces": "face"}


class Prose:
    """For one game, since how a sentence is best put depends on the game's other open rules."""

    def __init__(self, game: Game) -> None:
        rules = [rule for file in game.files if not file.secret for rule in game.rules_of(file)]
        self._sentences = tuple(sentence for rule in rules for sentence in rule.sentences)
        # The game's own kinds of card, such as `a skipping card`, are spelled out as the cards that they stand for.
        self._members: dict[t.Kind, t.Cards] = {
            t.Kind((each.name,)): () for each in self._sentences if isinstance(each, t.Declare)
        }
        for each in self._sentences:
            if isinstance(each, t.Belongs):
                self._members[each.kind] = self._members.get(each.kind, ()) + each.cards

    def matters(self, sentence: t.Sentence) -> bool:
        """Whether a player of this game has any need of it."""
        match sentence:
            case t.Belongs() | t.Declare():
                return False
            case t.Alone() if not self._has(t.Group):
                return False
            case t.When(_, effects) if all(isinstance(each, t.Store) for each in effects):
                kept = {each.memory.name for each in effects if isinstance(each, t.Store)}
                return bool(kept & self._memories_spoken_of())
            case t.When(trigger):
                return bool(self._cards(trigger.cards))
        return bool(self._cards(getattr(sentence, "cards", t.ANY_CARD)))

    def sentence(self, sentence: t.Sentence) -> str:
        words = self._when(sentence) if isinstance(sentence, t.When) else self._standing(sentence)
        return f"{words[0].upper()}{words[1:]}."

    def _standing(self, sentence: t.Sentence) -> str:
        match sentence:
            case t.Permit(cards, True, t.ANY_CARD) if not sentence.test:
                words = f"you may play {self._cards(cards)} on anything"
            case t.Permit(cards, allowed, on):
                words = f"you {'may' if allowed else 'may not'} play {self._cards(cards)}{self._on(on)}"
            case t.JumpIn(cards, True, on) if _remembers(sentence):
                return f"you may play {self._cards(cards)}{self._on(on)} out of turn, when the game offers the chance"
            case t.NotLast(cards):
                words = f"your last card may not be {self._cards(cards)}"
            case t.Alone(cards):
                words = f"{self._cards(cards)} must be played by itself"
            case t.Answer("a debt", cards):
                words = f"instead of drawing the cards that you owe, you may play {self._cards(cards)}"
            case t.Answer(_, cards):
                words = f"instead of missing your turn, you may pass the skip on with {self._cards(cards)}"
            case t.Group(cards, on):
                words = f"you may play {self._cards(cards)} together with {self._cards(on)}"
            case t.Catchword(phrase):
                words = f"you catch somebody who has forgotten by saying {wording(phrase)}"
            case _:
                words = wording(replace(sentence, test=None))
        return words + self._if(sentence.test)

    def _when(self, when: t.When) -> str:
        trigger, test = when.trigger, when.test
        if trigger.occasion in _WHEN_YOU:
            occasion = f"you {_WHEN_YOU[trigger.occasion]} {self._cards(trigger.cards)}{self._on(trigger.on)}"
            occasion += f" {trigger.manner}" if trigger.manner else ""
        elif trigger.occasion is Occasion.TURNED_UP:
            occasion = f"{self._cards(trigger.cards)} is turned up from the stock"
        else:
            occasion = wording(t.When(trigger)).removeprefix("when ").rstrip(":")
        match test:
            case t.Compare(t.Fact(F.HAND_SIZE), "is", (t.Number(left),)) if (
                trigger.occasion is Occasion.PLAYED
            ):
                occasion += (
                    f" that leaves you with {self._counted(t.Number(left))}" if left else " as your last card"
                )
            case _ if test:
                occasion += f" and {self._value(test)}"
        if not any(effect.test for effect in when.effects):
            return f"when {occasion}, {', and '.join(map(self._effect, when.effects))}"
        cases = (
            f"{self._if(each.test)}{',' if each.test else ''} {self._effect(each)}" for each in when.effects
        )
        return f"when {occasion}:{';'.join(cases)}"

    def _effect(self, effect: t.Effect) -> str:
        match effect:
            case t.Say(who, _, price, optional=False) if who == _YOU and not price.calls:
                duty = _to_you(wording(replace(effect, price=t.Price(), test=None)))
                caught = "if you forget and are caught" if price.when_caught else "if you forget"
                return f"{duty} ({caught}, you take {self._counted(price.cards or t.Number(1))})"
            case t.Owe(who, count, more):
                adds = (
                    ", and any that were passed on" if more and self._has(t.Answer, pending="a debt") else ""
                )
                return f"{self._value(who)} must draw {self._counted(count)}{adds}"
            case t.Skip(t.Number(1)):
                return "the next player misses their turn"
            case t.Reverse():
                return "play changes direction"
            case t.PlaysNext(who, "may play on"):
                return f"{self._value(who)} may play another card"
            case t.ActsAs(card):
                return f"it does what {self._value(card)} does"
            case t.TableActs(TableAction.COUNT_DOUBLE):
                return "the score for the hand is doubled"
            case t.PlayerActs(who, action, other) if other:
                return _to_you(f"{wording(who)} {action} {self._value(other)}")
        return _to_you(wording(replace(effect, test=None)))

    def _value(self, value: t.Value) -> str:
        match value:
            case t.Logic(t.Compare(_, "is") as left, word, t.Compare(_, "is") as right) if _likeness(
                left
            ) and _likeness(right):
                return f"it has {_likeness(left)} {word} {_likeness(right)} as the card before"
            case t.Logic(left, word, right):
                said_before = any(map(_likeness, t.walk(left)))
                second = said_before and _likeness(right)
                return f"{self._part(left, word)} {word} {second or self._part(right, word)}"
            case t.Compare() if likeness := _likeness(value):
                return f"it has {likeness} {'as' if value.relation == 'is' else 'from'} the card before"
            case t.Compare(t.Fact(F.HAND_SIZE), "is", (t.Number(left),)):
                return f"you have {self._counted(t.Number(left)) if left else 'no cards'} left"
            case t.Compare(t.Fact(F.PLAYERS), "is", (t.Number(players),)):
                return f"there are {players} players"
            case t.Compare(t.Fact(F.GROUP_SIZE), "is", (t.Number(cards),)):
                return f"you play just {cards}"
            case t.Compare(left, relation, options):
                kinds = tuple(each for each in options if isinstance(each, t.Kind))
                worded = self._cards(kinds) if kinds == options else listed([*map(self._value, options)])
                return f"{self._value(left)} {relation} {worded}"
            case t.Arithmetic(left, sign, right) if sign in _SIGNS:
                return f"{self._part(left, sign)} {_SIGNS[sign]} {self._part(right, '')}"
            case t.Fact(name) if name in _FACTS:
                return _FACTS[name]
        return _to_you(wording(value))

    def _part(self, value: t.Value, within: str) -> str:
        """Brackets keep `and` from mixing with `or`, and one sign with another."""
        joined_by = (
            value.word
            if isinstance(value, t.Logic)
            else value.sign
            if isinstance(value, t.Arithmetic)
            else within
        )
        return self._value(value) if joined_by == within else f"({self._value(value)})"

    def _if(self, test: t.Value | None) -> str:
        return f" if {self._value(test)}" if test else ""

    def _on(self, cards: t.Cards) -> str:
        return "" if cards == t.ANY_CARD else f" on {self._cards(cards)}"

    def _cards(self, cards: t.Cards) -> str:
        names = [*dict.fromkeys(wording(each) for kind in cards for each in self._members.get(kind, (kind,)))]
        return listed(names) if names else ""

    def _counted(self, count: t.Value) -> str:
        if isinstance(count, t.Number):
            return "one card" if count.amount == 1 else f"{count.amount} cards"
        return f"as many cards as {self._value(count)}"

    def _has(self, kind: type[t.Sentence], **fields: object) -> bool:
        return any(
            isinstance(each, kind) and fields.items() <= vars(each).items() for each in self._sentences
        )

    def _memories_spoken_of(self) -> set[str]:
        """A chance to play out of turn is offered when it comes, so nobody need keep count for it."""
        told = tuple(each for each in self._sentences if not isinstance(each, t.JumpIn))
        stored = {id(node.memory) for node in t.walk(told) if isinstance(node, t.Store)}
        return {node.name for node in t.walk(told) if isinstance(node, t.Memory) and id(node) not in stored}


def _remembers(sentence: t.Sentence) -> bool:
    return any(isinstance(node, t.Memory) for node in t.walk(sentence))


def _likeness(test: t.Node) -> str:
    """`the same suit` or `a different rank`, for a test that compares a card with the one before."""
    match test:
        case t.Compare(t.Fact(name), "is" | "is not", (t.Fact(other),)) if _BEFORE.get(name) is other:
            return f"{'the same' if test.relation == 'is' else 'a different'} {name}"
    return ""


def _to_you(words: str) -> str:
    """`the player names a suit` becomes `you name a suit`."""
    if words == wording(_YOU):
        return "you"
    found = re.match(r"the player (is|has|must|may|can|cannot|[a-z]+s)\b(.*)", words)
    if not found:
        return words
    verb = _IRREGULAR.get(found[1]) or re.sub(r"(?<=ss)es$|s$", "", found[1])
    return f"you {verb}{found[2].replace(' their hand', ' your hand')}"
