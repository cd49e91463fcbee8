"""Puts a line's sentences and their riders together, as one rule."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules_dsl import errors
from rules_dsl import tree as t
from rules_dsl.everyday import plain
from rules_dsl.everyday.riders import exceptions, likewise, memory, stakes
from rules_dsl.everyday.riders.drafting import (
    CARD,
    NEXT_PLAYER,
    PREVIOUS_CARD,
    THE_PLAYER,
    Drafter,
    all_of,
    conjuncts,
    members,
    negated,
    only_if,
    play_of,
)
from rules_dsl.everyday.riders.rider import MisfitError, Rider, Riders, Role, Stated, given
from rules_dsl.everyday.riders.special_cases import (
    AS_WELL,
    INSTEAD,
    except_for,
    for_the_others,
    is_narrower,
    otherwise,
    overlap,
)
from rules_dsl.words import FactName, Occasion, Type

_ELSE = frozenset(("otherwise", "else", "not"))
_THEN = frozenset(("then", "case", "which", "where"))
_JOINS = (".", ";", ",", ":", "-", "—", "and", "or", "but", "however", "if", "when", "whenever", "in")


class Assembly:
    def __init__(self, drafter: Drafter, *, follows_on: bool) -> None:
        self.drafter = drafter
        self._follows_on = follows_on  # from words that may hold a trigger
        self.sentences: list[t.Sentence] = []
        self._unsettled: Riders = frozenset()
        self._latest: list[t.Sentence] = []  # what the sentence before came to, without its bookkeeping
        self._shared: t.When | None = None  # the trigger and the tests that further effects would have
        self._exception: t.Value | None = None  # the rest of that sentence's tests

    def add(self, text: str, stated: Stated) -> None:
        """`text` is the sentence's translation, finished."""
        cards = play_of(self._latest[-1])[0] if self._latest else None
        text = plain.with_cards(text, cards)
        if stated.says("they", "their") and "your" not in stated.words:
            text = plain.of_the_speaker(text)
        text, stated, recalled = memory.recalling(text, stated, self.drafter)
        stated, listed = memory.personal(stated), memory.listing(stated.all_riders, self.drafter)
        shares_a_trigger = stated.has(Role.ALSO)
        made = self.drafter.sentences(f"when a card is played: {text}" if shares_a_trigger else text)
        made = list(map(stakes.sharing_a_price, made))
        if shares_a_trigger:
            made = [self._carried_on(made[0], stated)]
        elif stated.has(Role.OTHERWISE):
            if len(self._latest) != 1:
                raise MisfitError
            made = [otherwise(each, self._latest[0], stated) for each in made]
        elif self._latest and plain.UNTIED in stated.text:
            made = [self._tied(each, stated) for each in made]
        elif stated.has(Role.SAME) and self._shared and _trigger(made[0]) == self._shared.trigger:
            made = [only_if(each, self._shared.test) for each in made]
        else:
            made = [for_the_others(each, self.sentences, stated) for each in made]

        if stated.has(Role.SAME) and any(stakes.is_an_answer(made[0], each) for each in self._latest):
            raise MisfitError

        if not (self._latest or self._follows_on):
            stated = memory.from_now(made[-1], stated)
        stated = exceptions.settled(made[-1], stated, self.drafter)
        made = likewise.spelled_out(made, stated, self.drafter)
        start = memory.start_of(stated.all_riders, self.drafter) or self._implied_start(stated)
        if start and (given(stated.riders, Role.EXCEPT) or stated.has(Role.NOT_PLAYING, Role.UNCOUNTED)):
            raise MisfitError  # an exception to what starts the rule, or to the rule?
        if start == t.When(t.Trigger(Occasion.PLAYED)) and not stated.has(*memory.ORDINALS):
            raise MisfitError  # "when you play" has been cut off from its card
        if start and isinstance(made[-1], t.When) and stated.has(*memory.ORDINALS):
            raise MisfitError  # and likewise an ordinal
        count = memory.counting(start or made[-1], stated.all_riders, self.drafter)
        if start:
            start, count = only_if(start, count.test), count._replace(test=None)
        books = [listed, count, recalled, memory.lasting(made[-1], stated.all_riders, start, self.drafter)]
        made = [
            only_if(exceptions.narrowed(each, stated.riders, self.drafter), *(book.test for book in books))
            for each in made
        ]
        shared = made[-1]
        made = exceptions.narrowed_afterwards(made, stated, self.drafter)
        made = list(exceptions.variants(made, stated.all_riders, self.drafter))
        made = [exceptions.seeing_the_top_card(each, self.drafter) for each in made]
        self._give_way_to(made, stated)
        bans = [
            ban for each in made for ban in exceptions.bans_called_for(each, stated.all_riders, self.drafter)
        ]
        whole = [*(each for book in books for each in book.before), *made, *bans]
        whole += [each for book in books for each in book.after]
        # "No talking. Whoever talks draws 2" is one ban.
        unpriced = [replace(each, price=t.Price()) for each in made if isinstance(each, t.Ban)]
        self.sentences = [each for each in self.sentences if each not in unpriced]
        self._settle_stakes(whole, stated)
        self._latest = made
        if not shares_a_trigger:
            self._shared = None if stated.has(*likewise.ROLES) else _as_a_trigger(shared)
        self._exception = all_of(
            each for each in conjuncts(made[-1].test) if each not in conjuncts(shared.test)
        )

    def finished(self) -> list[t.Sentence]:
        merged: list[t.Sentence] = []
        for sentence in stakes.settled(self.sentences, self._unsettled, self.drafter):
            if isinstance(sentence, t.When) and not sentence.effects and self.sentences[1:]:
                # A headline, such as "Sevens are lucky", must be explained by what follows.
                others = (each for each in self.sentences if each is not sentence)
                if not any(map(partial(_share_cards, sentence), others)):
                    raise MisfitError
                continue
            last = merged[-1] if merged else None
            if (
                isinstance(sentence, t.When)
                and isinstance(last, t.When)
                and _heading(last) == _heading(sentence)
            ):
                merged[-1] = replace(last, effects=tuple(dict.fromkeys((*last.effects, *sentence.effects))))
            elif isinstance(sentence, t.When) or sentence not in merged:
                merged.append(sentence)
        wild = [each.cards for each in merged if isinstance(each, t.Permit) and each.allowed]
        return [
            _skipping_last(_choosing(each, wild)) if isinstance(each, t.When) else each for each in merged
        ]

    def _settle_stakes(self, whole: list[t.Sentence], stated: Stated) -> None:
        """A price or an answer is meant for another sentence, if its own has no use for it."""
        riders = stated.all_riders
        if stated.has(Role.ANSWER) and stated.says("stack"):
            riders |= {Rider(Role.STACK, "+")}
        try:
            whole = stakes.settled(whole, riders, self.drafter)
        except MisfitError:
            self._unsettled |= riders
        if _falls_on_the_skipped(whole, self.sentences):
            self.sentences = [*whole, *self.sentences]
        else:
            self.sentences += whole

    def _carried_on(self, sentence: t.Sentence, stated: Stated) -> t.When:
        """More effects for the sentence before, or with "otherwise", for the plays that it leaves out."""
        assert isinstance(sentence, t.When)
        if not self._shared:
            raise MisfitError
        when = replace(self._shared, effects=sentence.effects)
        opening = next((word for word in stated.words if word not in _JOINS), "")
        opening = "case" if "case" in stated.words[:5] else opening
        # In "Every other 7 skips; the rest reverse", the rest are cards.
        if stated.says("rest", "others") and all(
            isinstance(each, t.Reverse | t.Skip) for each in when.effects
        ):
            opening = "otherwise"
        if self._exception and (opening in _ELSE or (opening in _THEN and "and" not in stated.words[:2])):
            return only_if(when, negated(self._exception))
        # After "Hearts reverse, except the king", "it skips" may be said of the king or of the hearts.
        if self._exception and opening in ("it", "that", "this", "these") and not stated.says(*AS_WELL):
            raise MisfitError
        if opening in _ELSE and when.test:
            return replace(when, test=negated(when.test))
        # A second draw or a longer skip may be more of the same, or may take the place of the first.
        earlier = [each for old in self._latest if isinstance(old, t.When) for each in overlap(old, when)]
        in_doubt = any(isinstance(each, t.Draw | t.Skip) and each not in when.effects for each in earlier)
        if opening in _ELSE or opening == "case" or (in_doubt and not stated.has(Role.IF, Role.EXCEPT)):
            raise MisfitError
        return when

    def _tied(self, sentence: t.Sentence, stated: Stated) -> t.Sentence:
        """ "If it is red, knock" is about the card of the sentence before."""
        opening = [word for word in stated.words if word not in _JOINS][:2]
        points_back = opening[0] in ("it", "its", "that") or opening == ["the", "card"]
        if not (
            isinstance(sentence, t.When)
            and self._shared
            and (points_back or stated.says(*AS_WELL[:3], *INSTEAD))
        ):
            raise errors.loose_end(self.drafter.at)
        cards, on = play_of(sentence)
        these = self.drafter.cards(plain.among(self._shared.trigger.cards, cards))
        trigger = replace(self._shared.trigger, cards=these)
        # "If it is higher, say up. If it is lower, say down" are two answers to one question.
        asked = {each.left for each in t.walk(sentence.test) if isinstance(each, t.Compare)}
        asked |= {CARD} if cards != t.ANY_CARD else set()
        asked |= {PREVIOUS_CARD} if on != t.ANY_CARD else set()
        kept = (each for each in conjuncts(self._shared.test) if getattr(each, "left", None) not in asked)
        tied = replace(sentence, trigger=trigger if on == t.ANY_CARD else replace(trigger, on=on))
        tied = replace(tied, test=all_of((*kept, sentence.test)))
        if not stated.says(*AS_WELL, *INSTEAD) and any(
            is_narrower(tied, earlier) and any(isinstance(each, t.Say) for each in overlap(earlier, tied))
            for earlier in self._latest
            if isinstance(earlier, t.When)
        ):
            raise errors.as_well_or_instead(self.drafter.at)
        return tied

    def _implied_start(self, stated: Stated) -> t.When | None:
        """In "Kings reverse, and then nobody may talk until an ace", the king starts the silence."""
        if not (self._latest and stated.has(Role.UNTIL, Role.TURNS, Role.PLAYS)):
            return None
        if not (self._shared and stated.says("and", "then", "after")) or stated.has(Role.ALSO):
            raise MisfitError
        return self._shared

    def _give_way_to(self, made: Sequence[t.Sentence], stated: Stated) -> None:
        """A special case takes the place of the general one, and a fuller statement that of a headline."""
        for new in made:
            for index, old in enumerate(self.sentences):
                if isinstance(new, t.When) and isinstance(old, t.When) and is_narrower(new, old):
                    self.sentences[index] = except_for(old, new, stated)
            restates = stated.has(Role.SAME) or stated.words[0] == ":"
            if (
                restates
                and not isinstance(new, t.When)
                and (headline := replace(new, test=None)) in self.sentences
            ):
                self.sentences.remove(headline)


def _trigger(sentence: t.Sentence) -> t.Trigger | None:
    return sentence.trigger if isinstance(sentence, t.When) else None


def _heading(when: t.When) -> t.When:
    return replace(when, effects=())


def _share_cards(one: t.Sentence, other: t.Sentence) -> bool:
    cards, on = play_of(other)
    spoken_of = members(cards) | (frozenset() if on == t.ANY_CARD else members(on))
    return bool(members(play_of(one)[0]) & spoken_of)


def _as_a_trigger(sentence: t.Sentence) -> t.When | None:
    """The effects after "Eights are wild, and…" are those of playing one."""
    if isinstance(sentence, t.When):
        return _heading(sentence)
    if (isinstance(sentence, t.Permit) and sentence.allowed) or isinstance(sentence, t.CountsAs):
        return t.When(t.Trigger(Occasion.PLAYED, *play_of(sentence)))
    return None


def _choosing(when: t.When, wild: Sequence[t.Cards]) -> t.When:
    """To "say the suit" with a wild card is to choose one."""
    saying = t.Say(THE_PLAYER, (t.Text((t.Fact(FactName.SUIT),)),))
    if when.trigger.cards not in wild:
        return when
    return replace(
        when,
        effects=tuple(t.Choose(THE_PLAYER, Type.SUIT) if each == saying else each for each in when.effects),
    )


def _falls_on_the_skipped(new: Sequence[t.Sentence], earlier: Sequence[t.Sentence]) -> bool:
    """In "Eights skip. Red eights also make the next player draw", the draw must come before the skip."""
    skips = [each for each in earlier if any(isinstance(node, t.Skip) for node in t.walk(each))]
    return any(
        isinstance(when, t.When)
        and NEXT_PLAYER in t.walk(when)
        and _heading(when) != _heading(skip)
        and _share_cards(when, skip)
        for when in new
        for skip in skips
        if isinstance(skip, t.When)
    )


def _skipping_last(when: t.When) -> t.When:
    """Whoever is skipped is the one who draws, whichever is said first."""
    skips = [index for index, effect in enumerate(when.effects) if isinstance(effect, t.Skip)]
    if not skips or NEXT_PLAYER not in t.walk(when.effects[skips[0] + 1 :]):
        return when
    return replace(when, effects=tuple(sorted(when.effects, key=lambda effect: isinstance(effect, t.Skip))))
