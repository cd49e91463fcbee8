"""Applies the modifiers that narrow a sentence: "unless it is red", "except kings", "but not on a 2"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import (
    Choices,
    Mark,
    Meaning,
    MisfitError,
    Modifier,
    Role,
    Statement,
    given,
    kinds,
    values,
)
from rules_dsl.everyday.meaning.trees import (
    CARD,
    EVERYONE,
    EVERYONE_ELSE,
    HELD,
    LAST_CARD,
    NEXT_PLAYER,
    PLAYER,
    PREVIOUS_CARD,
    all_of,
    cuts,
    is_a_ban,
    is_leave,
    members,
    negated,
    only_if,
    play_of,
    swapped,
    target_of,
)
from rules_dsl.traits import type_of
from rules_dsl.words import Attribute, FactName, Occasion

_SOMEONE_ELSE = re.compile(r"\b(they|their|he|his|she|her|that (players?|person))\b")
_UNCOUNTED = frozenset(("counting", "ignoring", "leaving", "count"))
_PAUSES = frozenset((",", ".", ";", "-", "—", "but"))
_ON_TURN, _DEALER = t.Fact(FactName.PLAYER_ON_TURN), t.Fact(FactName.DEALER)


class Exceptions:
    """The exceptions of one statement."""

    def __init__(self, statement: Statement, choices: Choices) -> None:
        self._statement, self._choices = statement, choices
        self.bans: list[t.Sentence] = []  # those that the exceptions call for

    def within(self, sentence: t.Sentence) -> t.Sentence:
        """Apply the modifiers that stand before the sentence or inside it."""
        self._check(sentence)
        modifiers = self._statement.core.modifiers
        tests = self._tests(sentence, modifiers, self._statement.words)
        is_about_the_next = isinstance(sentence, t.When) and NEXT_PLAYER in map(target_of, sentence.effects)
        is_of_a_hand = any(HELD in t.walk(each.items) for each in given(modifiers, Role.IF))
        if is_about_the_next and is_of_a_hand and _speak_of_another(self._statement.words):
            tests = _of(self._choices.either(NEXT_PLAYER, PLAYER), tests)
        return only_if(sentence, *tests)

    def after(self, sentence: t.Sentence) -> t.Sentence:
        """Apply the modifiers at the end of the sentence, which may belong to its last effect alone."""
        words = self._statement.last_words
        tests = self._tests(sentence, self._statement.trailing, words)
        if self._statement.has(Role.EVERY, Role.NTH) and not _UNCOUNTED.isdisjoint(words):
            raise MisfitError  # such cards may be left out of the count, or only be spared
        if self._statement.has(Role.OTHERS):
            sentence = _sparing_the_player(sentence)
        if not (tests and isinstance(sentence, t.When) and sentence.effects):
            return only_if(sentence, *tests)
        effects = [effect for effect in sentence.effects if not isinstance(effect, t.Choose)]
        targets = list(dict.fromkeys(filter(None, map(target_of, reversed(effects)))))
        is_of_them = targets and _speak_of_another(words)
        theirs = _of(targets[0], tests) if is_of_them else tests
        is_to_you = targets == [PLAYER] and self._statement.is_marked("by you")
        if is_of_them and is_to_you and _of(NEXT_PLAYER, tests) != tests:
            raise MisfitError  # "they" is someone other than "you"
        is_open = theirs != tests or words[0] not in _PAUSES
        is_split = len(effects) > 1 and not self._statement.is_marked("trigger last") and is_open
        if is_split and self._choices.either(False, True):
            return replace(sentence, effects=(*sentence.effects[:-1], only_if(sentence.effects[-1], *theirs)))
        return only_if(sentence, *theirs)

    def _check(self, sentence: t.Sentence) -> None:
        """Refuse words that only repeat the sentence, if they don't agree with it."""
        statement, (cards, on) = self._statement, play_of(sentence)
        covered = members(cards) | (frozenset() if isinstance(sentence, t.When) else members(on))
        has_a_hand = any(
            node in (HELD, t.Fact(FactName.HOLDER_OF_MOST)) or isinstance(node, t.Titled | t.Holds)
            for node in t.walk((sentence, *(each.meaning.items for each in statement.modifiers)))
        )
        if (
            any(not members(kinds(each)) <= covered for each in given(statement.modifiers, Role.INCLUDING))
            or (statement.has(Role.OF_A_BAN) and not is_a_ban(sentence))
            or (statement.has(Role.FOR_YOU) and not (has_a_hand and not isinstance(sentence, t.When)))
            or (statement.has(Role.ONLY) and is_a_ban(sentence) and statement.is_marked("require"))
        ):
            raise MisfitError

    def _tests(
        self, sentence: t.Sentence, modifiers: Sequence[Modifier], words: Sequence[str]
    ) -> list[t.Value]:
        found: list[t.Value] = []
        for role, each in modifiers:
            match role:
                case Role.IF | Role.FOR:
                    found += (self._placed(test, sentence) for test in values(each))
                case Role.EXCEPT:
                    found.append(self._other_than(kinds(each), sentence))
                case Role.ORDINARY if members(kinds(each)) & members(play_of(sentence)[0]):
                    found.append(self._other_than(kinds(each), sentence))
                case Role.NOT_PLAYING:
                    found.append(self._not_playing(each, sentence, words))
                case Role.NOT_ON:
                    found += self._not_on(kinds(each), sentence, words)
                case Role.NOT_LAST if is_leave(sentence) and self._choices.either(False, True):
                    self.bans.append(t.NotLast(play_of(sentence)[0]))
                case Role.NOT_LAST:
                    found.append(negated(LAST_CARD))
        nodes = list(t.walk(tuple(found)))
        # Only talk is possible out of turn; and "everyone except the dealer" says who obeys, not who plays.
        is_of_a_turn = any(isinstance(node, t.Times) for node in nodes)
        is_of_one = _DEALER in nodes or any(isinstance(node, t.Titled) for node in nodes)
        if (is_of_a_turn if isinstance(sentence, t.Ban) else _ON_TURN in nodes) or (
            is_of_one and EVERYONE in t.walk(sentence)
        ):
            raise MisfitError
        return found

    def _placed(self, test: t.Value, sentence: t.Sentence) -> t.Value:
        """In "a 6 goes on anything unless it is a king", "it" is whichever of the two cards could be a king."""
        inner = test.test if isinstance(test, t.Not) else test
        about = given(self._statement.modifiers, Role.ABOUT)
        if not (isinstance(inner, t.Compare) and inner.left == CARD):
            if about and not members(play_of(sentence)[0]) <= members(kinds(about[0])):
                raise MisfitError
            return test
        these = tuple(each for each in inner.options if isinstance(each, t.Kind))
        (cards, on), beneath = play_of(sentence), swapped(test, {CARD: PREVIOUS_CARD})
        if about:
            is_played, is_beneath = (members(each) <= members(kinds(about[0])) for each in (cards, on))
            if is_played == is_beneath:
                raise MisfitError
            return test if is_played else beneath
        if (
            inner is not test
            and these
            and not isinstance(sentence, t.Only)
            and members(cards) <= members(these)
        ):
            # Of the card that is played, the exception would leave no rule.
            if not (on != t.ANY_CARD and cuts(these, on)):
                raise MisfitError
            return beneath
        may_be_beneath = "on" in self._statement.words and isinstance(sentence, t.Permit) and cuts(these, on)
        if not (may_be_beneath and self._statement.says("it", "its")):
            return test
        if not cuts(these, cards):
            return beneath
        return self._choices.either(test, beneath) if is_leave(sentence) and on == t.ANY_CARD else test

    def _other_than(self, excepted: t.Cards, sentence: t.Sentence) -> t.Value:
        """The exception is to whichever of the sentence's cards it takes some of, but not all."""
        cards, on = play_of(sentence)
        if isinstance(sentence, t.Only):
            places = [] if members(cards) & members(excepted) else [CARD]
        elif on == t.ANY_CARD or members(excepted) < members(cards):
            places = [CARD] if cuts(excepted, cards) else []
        else:
            places = [place for place, these in ((CARD, cards), (PREVIOUS_CARD, on)) if cuts(excepted, these)]
        # In "hearts can go on a 7, but not clubs", the clubs are set against the hearts.
        is_a_contrast = places == [PREVIOUS_CARD] and type_of(excepted[0]) is type_of(
            cards[0]
        ) is not type_of(on[0])
        if is_a_contrast or not places or isinstance(sentence, t.Ban | t.NoDraw):
            raise MisfitError
        return t.Compare(self._choices.either(*places), "is not", excepted)

    def _not_playing(self, excepted: Meaning, sentence: t.Sentence, words: Sequence[str]) -> t.Value:
        cards, on = play_of(sentence)
        is_a_play = isinstance(sentence, t.Permit) or (
            isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.PLAYED
        )
        # "Unless you play a queen" may be an earlier play, or an answer.
        is_now = on != t.ANY_CARD or any(word.endswith("ing") and word != "king" for word in words)
        if not (is_a_play and is_now and cuts(kinds(excepted), cards) and not _speak_of_another(words)):
            raise MisfitError
        return t.Compare(CARD, "is not", kinds(excepted))

    def _not_on(self, beneath: t.Cards, sentence: t.Sentence, words: Sequence[str]) -> list[t.Value]:
        cards, on = play_of(sentence)
        is_some_of_them = cards != t.ANY_CARD and members(beneath) < members(cards)
        place = PREVIOUS_CARD
        if isinstance(sentence, t.Ban):
            raise MisfitError
        if isinstance(sentence, t.When):
            # The two "on"s of "say hi on hearts, but not on kings" mean the same.
            is_parallel = on == t.ANY_CARD != cards and "on" in self._statement.words and cuts(beneath, cards)
            if (is_some_of_them or is_parallel) and not self._statement.says("played", "top"):
                place = CARD
        elif is_some_of_them and "on" not in words:
            place = self._choices.either(CARD, PREVIOUS_CARD)  # "face cards can go on anything except kings"
        if place == PREVIOUS_CARD and is_leave(sentence) and members(beneath) <= members(cards):
            # "Jacks are wild, but not on a jack" is a ban, since a jack matches a jack without being wild.
            self.bans.append(t.Permit(cards, False, beneath))
        return [t.Compare(place, "is not", beneath)]


def _speak_of_another(words: Sequence[str]) -> bool:
    return bool(_SOMEONE_ELSE.search(" ".join(words)))


def _of(whose: t.Value, tests: list[t.Value]) -> list[t.Value]:
    """Make the tests of a hand or of a past ask about another player's."""

    def theirs(node: t.Node) -> t.Node:
        if isinstance(node, t.Holds | t.HoldsLike | t.Past) and node.who == PLAYER:
            return replace(node, who=whose)
        if isinstance(node, t.Compare) and node.left == PLAYER:
            return replace(node, left=whose)
        return t.Part(Attribute.HAND_SIZE, whose) if node == HELD else node

    changed = tests if whose == PLAYER else [t.mapped(test, theirs) for test in tests]
    is_of_their_turn = whose != PLAYER and any(isinstance(node, t.Times) for node in t.walk(tuple(tests)))
    if is_of_their_turn or (changed != tests and whose in (EVERYONE, EVERYONE_ELSE)):
        raise MisfitError
    return changed


def _sparing_the_player(sentence: t.Sentence) -> t.When:
    """ "Say bless you when a 3 is played, unless you played it" speaks to the whole table."""
    for crowd in (EVERYONE, EVERYONE_ELSE, PLAYER) if isinstance(sentence, t.When) else ():
        assert isinstance(sentence, t.When)
        if any(target_of(effect) == crowd for effect in sentence.effects):
            spared = (
                swapped(each, {crowd: EVERYONE_ELSE}) if target_of(each) == crowd else each
                for each in sentence.effects
            )
            return replace(sentence, effects=tuple(spared))
    raise MisfitError


def with_a_variant(sentence: t.Sentence, variant: Meaning) -> t.When:
    """Split the last effect in two, for "the next player draws 2, or 4 if it is black"."""
    value, *tests = values(variant)
    test = all_of(tests)
    if not (isinstance(sentence, t.When) and sentence.effects and test):
        raise MisfitError
    *others, last = sentence.effects
    special = _repeated(last, value) if Mark("times") in variant.items else again(last, value)
    return replace(sentence, effects=(*others, only_if(last, negated(test)), only_if(special, test)))


def _repeated(effect: t.Effect, times: t.Value) -> t.Effect:
    """Return a duty that is owed several times over. A gesture is then one such as "knock twice"."""
    match effect, times:
        case t.Say(phrases=(t.Text((str(words),)),), gesture=True), t.Number(2):
            return replace(effect, phrases=(t.Text((f"{words} twice",)),))
        case t.Say(phrases=(phrase,), gesture=False), _:
            return replace(effect, phrases=(t.Arithmetic(phrase, "*", times),))
    raise MisfitError


def again(effect: t.Effect, value: t.Value) -> t.Effect:
    """Return the same effect with another amount or phrase."""
    if isinstance(effect, t.Draw | t.Skip) and isinstance(value, t.Number):
        return replace(effect, count=value, test=None)
    if isinstance(effect, t.Say) and isinstance(value, t.Text) and not effect.gesture:
        return replace(effect, phrases=(value,), test=None)
    raise MisfitError
