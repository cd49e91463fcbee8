"""Riders that narrow a rule: "unless it is red", "except kings", "but not on a 2"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules_dsl import errors
from rules_dsl import tree as t
from rules_dsl.everyday import plain
from rules_dsl.everyday.riders.drafting import (
    CARD,
    NEXT_PLAYER,
    PREVIOUS_CARD,
    THE_PLAYER,
    Drafter,
    is_a_ban,
    members,
    negated,
    only_if,
    play_of,
    target_of,
)
from rules_dsl.everyday.riders.likewise import widened
from rules_dsl.everyday.riders.memory import ORDINALS
from rules_dsl.everyday.riders.rider import MisfitError, Rider, Riders, Role, Stated, given, single
from rules_dsl.printer import wording
from rules_dsl.words import FactName, Occasion

_SOMEONE_ELSE = frozenset(("they", "their", "he", "his", "she", "her"))
_EXCEPTIONS = (Role.IF, Role.EXCEPT, Role.NOT_PLAYING, Role.NOT_ON, Role.NOT_LAST)
_CARD_MOVES = (Occasion.PLAYED, Occasion.DRAWN, Occasion.PICKED_UP, Occasion.TURNED_UP)
_PAUSES = frozenset((",", ".", ";", "-", "—", "but"))


def settled(sentence: t.Sentence, stated: Stated, drafter: Drafter) -> Stated:
    """Decides which card or player an exception is about, where the rest of the sentence shows it."""
    if _is_in_doubt(sentence, stated):
        raise MisfitError
    cards, on = play_of(sentence)
    if isinstance(sentence, t.When) and _SOMEONE_ELSE.intersection(stated.words):
        is_of_a_hand = any("cards held" in words for words in given(stated.riders, Role.IF))
        if is_of_a_hand and NEXT_PLAYER in map(target_of, sentence.effects):
            raise MisfitError  # "the next player, unless they have one card, draws 2"
    for words in given(stated.afterthoughts, Role.NOT_ON):
        excepted = drafter.cards(words)
        if "on" not in stated.last_words and members(excepted) < members(cards):
            # "Face cards can go on anything except kings."
            readings = (
                only_if(sentence, t.Compare(card, "is not", excepted)) for card in (CARD, PREVIOUS_CARD)
            )
            raise errors.two_readings(drafter.at, [*map(wording, readings)])
        # The two "on"s of "say hi on hearts, but not on kings" mean the same.
        is_parallel = isinstance(sentence, t.When) and on == t.ANY_CARD and "on" in stated.words
        if (
            is_parallel
            and not stated.says("played", "top")
            and _cuts(excepted, cards)
            and cards != t.ANY_CARD
        ):
            others = stated.afterthoughts - {Rider(Role.NOT_ON, words)}
            stated = stated._replace(afterthoughts=others | {Rider(Role.EXCEPT, words)})
    if stated.says("it", "its") and "on" in stated.words and isinstance(sentence, t.Permit):
        riders = (_placing_it(each, sentence, drafter) for each in stated.afterthoughts)
        stated = stated._replace(afterthoughts=frozenset(riders))
    return stated


def _is_in_doubt(sentence: t.Sentence, stated: Stated) -> bool:
    """Whether a rider could be about some other card, count or player."""
    nodes, is_on_a_card = list(t.walk(sentence)), play_of(sentence)[1] != t.ANY_CARD
    is_a_move = not isinstance(sentence, t.Ban) and (
        not isinstance(sentence, t.When) or sentence.trigger.occasion in (Occasion.PLAYED, Occasion.DRAWN)
    )
    targets = {target_of(each) for each in nodes if isinstance(each, t.Effect)} - {None, THE_PLAYER}
    may_be_theirs = bool(targets) and stated.says(*_SOMEONE_ELSE)
    # "Unless you play a queen" may be an earlier play, or an answer.
    is_playing_now = re.search(r"\b(you|they) are \w+ing\b", " ".join((*stated.words, *stated.last_words)))
    if stated.has(Role.NOT_PLAYING) and (may_be_theirs or not (is_on_a_card or is_playing_now)):
        return True
    if stated.has(Role.WHICH_TURN, Role.OWN_TURNS) and (may_be_theirs or not is_a_move):
        return True
    # "Every third card, not counting twos" changes the count.
    is_a_count = is_on_a_card or sentence.test or t.Fact(FactName.STREAK) in nodes
    if stated.has(Role.UNCOUNTED) and (is_a_count or stated.has(Role.IF, Role.TURNS, Role.PLAYS, *ORDINALS)):
        return True
    tests = " ".join((stated.text, *given(stated.all_riders, Role.IF)))
    is_of_a_hand = any(words in tests for words in ("cards held", "most cards"))
    return stated.has(Role.FOR_YOU) and not (isinstance(sentence, t.Permit) and is_of_a_hand)


def _placing_it(rider: Rider, permit: t.Permit, drafter: Drafter) -> Rider:
    """In "a 6 goes on anything unless it is a king", "it" is whichever of the two cards could be a king."""
    if rider.role is not Role.IF:
        return rider
    test = _test(rider.words, permit, drafter, THE_PLAYER)
    if not (isinstance(test, t.Compare) and test.left == CARD):
        return rider
    cards, beneath = (
        tuple(each for each in test.options if isinstance(each, t.Kind)),
        _of_the_card_beneath(test),
    )
    if _cuts(cards, permit.on) and not _cuts(cards, permit.cards):
        return Rider(Role.IF, wording(beneath))
    if _cuts(cards, permit.on) and permit.on == t.ANY_CARD and permit.allowed:
        raise errors.two_readings(drafter.at, [wording(only_if(permit, each)) for each in (test, beneath)])
    return rider


def narrowed(
    sentence: t.Sentence, riders: Riders, drafter: Drafter, whose: t.Value = THE_PLAYER
) -> t.Sentence:
    """`whose` is the player whose hand a test speaks of."""
    tests = [_test(words, sentence, drafter, whose) for words in given(riders, Role.IF)]
    if (about := single(riders, Role.ABOUT)) and not _is_the_play(drafter.cards(about), sentence):
        tests = list(map(_of_the_card_beneath, tests))
    tests += [_other_than(drafter.cards(words), sentence) for words in given(riders, Role.EXCEPT)]
    tests += [_not_playing(drafter.cards(words), sentence) for words in given(riders, Role.NOT_PLAYING)]
    ordinary = map(drafter.cards, given(riders, Role.ORDINARY))
    tests += [
        _other_than(each, sentence) for each in ordinary if members(each) & members(play_of(sentence)[0])
    ]
    tests += [_not_on(drafter.cards(words), sentence) for words in given(riders, Role.NOT_ON)]
    if given(riders, Role.NOT_LAST):
        if isinstance(sentence, t.Permit) and sentence.allowed:
            raise MisfitError  # is the card not wild then, or not to be played at all?
        tests.append(drafter.value("hand size is not 0"))
    if given(riders, Role.EXAMPLE) and '"{' not in "".join(map(wording, getattr(sentence, "effects", ()))):
        raise MisfitError  # "say a greeting, such as hi" asks for more than the referee can judge
    if given(riders, Role.ONLY) and not isinstance(sentence, t.When):
        raise MisfitError  # "can only be played if" is a ban
    if "ban" in given(riders, Role.DESPITE) and not is_a_ban(sentence):
        raise MisfitError
    cards, on = play_of(sentence)
    covered = members(cards) | (frozenset() if isinstance(sentence, t.When) else members(on))
    if any(not members(drafter.cards(words)) <= covered for words in given(riders, Role.INCLUDING)):
        raise MisfitError
    if given(riders, Role.OTHERS):
        sentence = _sparing_the_player(sentence)
    for words in given(riders, Role.AS_FOR):
        sentence = widened(sentence, drafter.cards(words))
    sentence = only_if(sentence, *tests)
    if given(riders, Role.AFTER) and sentence.test:
        after = wording(sentence.test).replace(FactName.HAND_SIZE_BEFORE, FactName.HAND_SIZE)
        sentence = replace(sentence, test=drafter.value(after))
    return sentence


def narrowed_afterwards(
    sentences: Sequence[t.Sentence], stated: Stated, drafter: Drafter
) -> list[t.Sentence]:
    """Applies the riders at the end of a sentence, which may have come to several of the plain form."""
    riders = stated.afterthoughts
    if isinstance(sentences[0], t.Permit) and isinstance(sentences[-1], t.When):
        # In "Eights are wild and pick the suit, but not on a king", only the first half looks at the pile.
        of_the_play = frozenset(
            each for each in riders if each.role is not Role.NOT_ON and "previous" not in each.words
        )
        return [
            narrowed(sentences[0], riders, drafter),
            *(narrowed(each, of_the_play, drafter) for each in sentences[1:]),
        ]
    return [narrowed(each, riders, drafter, _whose_hand(each, stated, drafter)) for each in sentences]


def _whose_hand(sentence: t.Sentence, stated: Stated, drafter: Drafter) -> t.Value:
    """Who "they" are in "the next player draws 2, unless they have one card"."""
    if not isinstance(sentence, t.When) or not any(
        rider.role in _EXCEPTIONS for rider in stated.afterthoughts
    ):
        return THE_PLAYER
    effects = [effect for effect in sentence.effects if not isinstance(effect, t.Choose)]
    targets = list(dict.fromkeys(filter(None, map(target_of, reversed(effects)))))
    whose = targets[0] if targets and not _SOMEONE_ELSE.isdisjoint(stated.last_words) else THE_PLAYER
    if len(effects) > 1 and plain.TRIGGER_LAST not in stated.text:
        # Read as two sentences, the exception belongs to the second alone.
        if not {".", ";"}.isdisjoint(stated.words[1:]) or (whose != THE_PLAYER and targets[1:]):
            raise MisfitError
        if targets[1:] and stated.last_words[0] not in _PAUSES:
            raise errors.unclear_exception(drafter.at)
    return whose


def variants(sentences: Sequence[t.Sentence], riders: Riders, drafter: Drafter) -> Sequence[t.Sentence]:
    """For "the next player draws 2, or 4 if it is black"."""
    if (words := single(riders, Role.INSTEAD)) is None:
        return sentences
    *earlier, when = sentences
    wanted, _, where = words.rpartition(" WHERE ")
    value, test = drafter.value(wanted), _test(where, when, drafter, THE_PLAYER)
    if not isinstance(when, t.When) or not when.effects:
        raise MisfitError
    *others, last = when.effects
    variant: t.Effect
    if isinstance(last, t.Draw | t.Skip) and isinstance(value, t.Number):
        variant = replace(last, count=value)
    elif isinstance(last, t.Say) and isinstance(value, t.Text):
        variant = replace(last, phrases=(value,))
    else:
        raise MisfitError
    return [*earlier, replace(when, effects=(*others, only_if(last, negated(test)), only_if(variant, test)))]


def bans_called_for(sentence: t.Sentence, riders: Riders, drafter: Drafter) -> list[t.Sentence]:
    """ "Jacks are wild, but not on a jack" is a ban, since a jack matches a jack without being wild."""
    if not (isinstance(sentence, t.Permit) and sentence.allowed):
        return []
    beneath = [drafter.cards(words) for words in given(riders, Role.NOT_ON)]
    return [t.Permit(sentence.cards, False, on) for on in beneath if members(on) <= members(sentence.cards)]


def seeing_the_top_card(sentence: t.Sentence, drafter: Drafter) -> t.Sentence:
    """Where no card is on the move, "the last card" is the one on top, which the plain form calls `card`."""
    is_at_rest = isinstance(sentence, t.Ban | t.NoDraw) or (
        isinstance(sentence, t.When) and sentence.trigger.occasion not in _CARD_MOVES
    )
    if not (is_at_rest and sentence.test):
        return sentence
    test = re.sub(r"previous (card|value) is", r"\1 is", wording(sentence.test))
    return replace(sentence, test=drafter.value(test))


def _test(words: str, sentence: t.Sentence, drafter: Drafter, whose: t.Value) -> t.Value:
    if whose != THE_PLAYER and ("cards held" in words or "the player holds" in words):
        if "holds" in words or (isinstance(whose, t.Fact) and whose.name.type is not FactName.PLAYER.type):
            raise MisfitError
        words = words.replace("cards held", f"hand size of {wording(whose)}")
    if (
        "not the dealer" in words
        and isinstance(sentence, t.When)
        and t.Fact(FactName.EVERYONE) in t.walk(sentence)
    ):
        raise MisfitError  # "everyone except the dealer" says who obeys, and not who plays
    if "on turn" in words and not isinstance(sentence, t.Ban):
        raise MisfitError  # only talk is possible out of turn
    if not isinstance(sentence, t.When | t.Ban | t.NoDraw):
        words = plain.before_the_play(words, " or ".join(map(wording, play_of(sentence)[0])))
    return drafter.value(plain.tidy(plain.with_cards(words.replace("LAST", "the previous player"), None)))


def _is_the_play(named: t.Cards, sentence: t.Sentence) -> bool:
    """Whether "the jack" of "unless the jack is red" is the card that is played, or the one under it."""
    cards, on = play_of(sentence)
    is_played, is_beneath = (members(each) <= members(named) for each in (cards, on))
    if is_played == is_beneath:
        raise MisfitError
    return is_played


def _of_the_card_beneath(test: t.Value) -> t.Value:
    if not isinstance(test, t.Compare) or test.left != CARD:
        raise MisfitError
    return replace(test, left=PREVIOUS_CARD)


def _other_than(excepted: t.Cards, sentence: t.Sentence) -> t.Value:
    """The exception is to whichever of the rule's cards it takes some of, but not all."""
    cards, on = play_of(sentence)
    spared, cuts = members(excepted), partial(_cuts, excepted)
    if isinstance(sentence, t.Ban | t.NoDraw):
        raise MisfitError
    if isinstance(sentence, t.Only):
        places = [] if members(cards) & spared else [CARD]
    elif on == t.ANY_CARD or spared < members(cards):
        places = [CARD] if cuts(cards) else []
        # "Jacks are wild on anything but a 2."
        places = places or ([PREVIOUS_CARD] if isinstance(sentence, t.Permit) and cuts(on) else [])
    else:
        places = [place for place, these in ((CARD, cards), (PREVIOUS_CARD, on)) if cuts(these)]
    if len(places) != 1:
        raise MisfitError
    return t.Compare(places[0], "is not", excepted)


def _not_playing(excepted: t.Cards, sentence: t.Sentence) -> t.Value:
    is_a_play = isinstance(sentence, t.Permit) or (
        isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.PLAYED
    )
    if not (is_a_play and _cuts(excepted, play_of(sentence)[0])):
        raise MisfitError
    return t.Compare(CARD, "is not", excepted)


def _cuts(excepted: t.Cards, cards: t.Cards) -> bool:
    return bool(members(cards) & members(excepted)) and not members(cards) <= members(excepted)


def _not_on(beneath: t.Cards, sentence: t.Sentence) -> t.Value:
    cards, _ = play_of(sentence)
    if isinstance(sentence, t.Ban):
        raise MisfitError
    # In "say hi on every heart, but not on the queen of hearts", the queen is the card that is played.
    is_the_play = isinstance(sentence, t.When) and cards != t.ANY_CARD and members(beneath) < members(cards)
    return t.Compare(CARD if is_the_play else PREVIOUS_CARD, "is not", beneath)


def _sparing_the_player(sentence: t.Sentence) -> t.When:
    """ "Say bless you when a 3 is played, unless you played it" speaks to the whole table."""
    if not isinstance(sentence, t.When):
        raise MisfitError
    for crowd in (t.Fact(FactName.EVERYONE), t.Fact(FactName.EVERYONE_ELSE), THE_PLAYER):
        if any(target_of(effect) == crowd for effect in sentence.effects):
            others: dict[str, Any] = {"who": t.Fact(FactName.EVERYONE_ELSE)}
            effects = (
                replace(each, **others) if target_of(each) == crowd else each for each in sentence.effects
            )
            return replace(sentence, effects=tuple(effects))
    raise MisfitError
