"""Puts the statements of a line together as one rule, in every way that they could be meant."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from rules_dsl import tree as t
from rules_dsl.everyday.meaning import cases, stakes
from rules_dsl.everyday.meaning.cores import sentences_of
from rules_dsl.everyday.meaning.exceptions import Exceptions, again, with_a_variant
from rules_dsl.everyday.meaning.memory import Memories
from rules_dsl.everyday.meaning.parts import (
    Choices,
    Mark,
    MisfitError,
    Modifier,
    Role,
    Statement,
    single,
    values,
)
from rules_dsl.everyday.meaning.references import People, with_cards
from rules_dsl.everyday.meaning.scope import JOINS, in_scope, opening_of
from rules_dsl.everyday.meaning.tidying import counted, folded, heading, tidied
from rules_dsl.everyday.meaning.timing import DURATIONS, Timing, apart_from, whom, with_a_count
from rules_dsl.everyday.meaning.trees import (
    ANY_PLAY,
    CARD,
    NEXT_PLAYER,
    PLAYER,
    PREVIOUS_CARD,
    TITLE_HOLDER,
    all_of,
    among,
    is_leave,
    members,
    negated,
    only_if,
    play_of,
    swapped,
    target_of,
    with_play,
)
from rules_dsl.lexicon import Names
from rules_dsl.words import Occasion

_MOST_WAYS = 16
_ELSE = frozenset(("otherwise", "else", "not"))
_THEN = frozenset(("then", "case", "which", "where"))


def assemble(
    statements: Sequence[Statement], names: Names, line: int, *, follows_on: bool, is_whole: bool = True
) -> Iterator[list[t.Sentence]]:
    """Yield the sentences of each rule that the statements could be. `follows_on` is from words that may start it."""
    waiting = [Choices()]
    for _ in range(_MOST_WAYS):
        if not waiting:
            return
        choices = waiting.pop(0)
        with suppress(MisfitError):
            assembly = _Assembly(names, line, choices, follows_on)
            for statement in in_scope(statements, choices):
                assembly.add(statement)
            yield assembly.finished() if is_whole else assembly.so_far()
        waiting += choices.others


class _Assembly:
    def __init__(self, names: Names, line: int, choices: Choices, follows_on: bool) -> None:
        self._names, self._choices, self._follows_on = names, choices, follows_on
        self._people, self._memories = People(choices), Memories(names, line)
        self._sentences: list[t.Sentence] = []
        self._unsettled: tuple[Modifier, ...] = ()  # stakes that their own statement had no use for
        # The statement before: what it came to, the heading that more effects would have, and the rest of its tests.
        self._latest: list[t.Sentence] = []
        self._shared: t.When | None = None
        self._exception: t.Value | None = None
        self._headlines: list[t.Sentence] = []
        self._new_names: list[object] = []  # which mean nothing unless this line uses them

    def add(self, statement: Statement) -> None:
        statement = with_cards(statement, play_of(self._latest[-1])[0] if self._latest else None)
        if statement.is_marked("ends"):
            self._end_the_state(statement)
            return
        if not statement.has(Role.ALSO):
            self._people.start_afresh(keep_they=statement.is_marked("untied"))
        nodes = self._people.settled(statement)
        if repeated := single(statement.modifiers, Role.AGAIN):
            nodes.append(again(self._last_effect(), values(repeated)[0]))
        made = sentences_of(nodes, statement)
        self._memories.before += [each for each in made if isinstance(each, t.OwnList)]
        made = [self._linked(each, statement) for each in made if not isinstance(each, t.OwnList)]
        made = [case for each in made for case in cases.spelled_out(folded(each), statement, self._choices)]
        exceptions = Exceptions(statement, self._choices)
        made = [with_a_count(exceptions.within(folded(each)), statement) for each in made]
        made = self._timed(made, statement)
        shared = made[-1]
        made = [exceptions.after(each) for each in made]
        if variant := single(statement.modifiers, Role.INSTEAD):
            made[-1] = with_a_variant(made[-1], variant)
        exception = all_of(
            each for each in t.conjuncts(made[-1].test) if each not in t.conjuncts(shared.test)
        )
        made = [self._memories.recalling(each, statement) for each in made]
        made = [folded(counted(each, statement, self._choices)) for each in made]
        self._headlines += [each for each in made if statement.is_marked("headline") and not each.test]
        self._keep([*made, *exceptions.bans], statement)
        if not statement.has(Role.ALSO):
            self._shared = None if made[1:] and not is_leave(shared) else _as_a_heading(shared)
        self._latest, self._exception = made, exception

    def so_far(self) -> list[t.Sentence]:
        return tidied(self._sentences)

    def finished(self) -> list[t.Sentence]:
        sentences = stakes.settled(self._sentences, self._unsettled)
        # A headline, such as "Sevens are lucky", is explained by what follows.
        sentences = [
            each
            for each in sentences
            if each not in self._headlines
            or not any(_share_cards(each, other) for other in sentences if getattr(other, "effects", True))
        ]
        sentences.sort(key=lambda each: not isinstance(each, t.State | t.Title))
        titles = [*self._names.titles, *(each.name for each in sentences if isinstance(each, t.Title))]
        states = [*self._names.states, *(each.name for each in sentences if isinstance(each, t.State))]
        if titles:
            sentences = [swapped(each, {TITLE_HOLDER: t.Titled(titles[-1])}) for each in sentences]
        nodes = list(t.walk(tuple(sentences)))
        if any(name not in nodes for name in self._new_names):
            raise MisfitError
        for node in nodes:
            if isinstance(node, t.State | t.Title) and node.test:
                raise MisfitError
            is_unknown = isinstance(node, t.Titled | t.During) and node.name not in (
                titles if isinstance(node, t.Titled) else states
            )
            if is_unknown or node == TITLE_HOLDER:
                raise MisfitError
        return tidied([*self._memories.before, *sentences, *self._memories.after])

    def _last_effect(self) -> t.Effect:
        match self._latest:
            case [*_, t.When(effects=(*_, effect))]:
                return effect
        raise MisfitError

    def _linked(self, sentence: t.Sentence, statement: Statement) -> t.Sentence:
        """Tie a sentence to the one before, where it leans on that."""
        if statement.has(Role.ALSO):
            return self._carried_on(sentence, statement)
        if statement.has(Role.OTHERWISE):
            if len(self._latest) != 1:
                raise MisfitError
            return cases.otherwise(folded(sentence), self._latest[0], statement)
        if self._latest and statement.is_marked("untied") and isinstance(sentence, t.When):
            return self._tied(folded(sentence), statement)
        if statement.has(Role.SAME):
            if any(stakes.is_an_answer(folded(sentence), each) for each in self._latest):
                raise MisfitError
            if self._shared and getattr(sentence, "trigger", None) == self._shared.trigger:
                return only_if(sentence, self._shared.test)
        if statement.is_marked("untied") and isinstance(sentence, t.When):
            sentence = self._on_top(folded(sentence), statement)
        return cases.for_the_others(sentence, self._sentences, statement)

    def _on_top(self, when: t.When, statement: Statement) -> t.When:
        """Ask whether "if the top card is a 4" is about playing the 4, or about the card that goes on it."""
        cards, on = play_of(when)
        is_open = statement.says("top", "last", "showing") and not statement.says("yours", "under", "before")
        if is_open and cards == t.ANY_CARD != on and not when.test and self._choices.perhaps():
            return replace(when, trigger=with_play(when.trigger, cards=on, on=cards))
        return when

    def _carried_on(self, sentence: t.Sentence, statement: Statement) -> t.When:
        """Give more effects to the sentence before, or with "otherwise", to the plays that it leaves out."""
        if not (self._shared and isinstance(sentence, t.When)):
            raise MisfitError
        when = replace(self._shared, effects=sentence.effects)
        opening = opening_of(statement)
        opening = "case" if "case" in statement.words[:5] else opening
        opening = "otherwise" if statement.is_marked("others") else opening
        if self._exception and (
            opening in _ELSE or (opening in _THEN and {"and", "but"}.isdisjoint(statement.words[:2]))
        ):
            return only_if(when, negated(self._exception))
        if opening in _ELSE:
            return cases.failing(when)
        is_a_choice = all(isinstance(each, t.Choose) for each in when.effects)
        if self._exception and is_leave(self._latest[-1]) and not is_a_choice:
            # "Jacks are wild on red cards, but you draw a card" is the price of that leave.
            is_a_price = "but" in statement.words[:2] or self._choices.either(False, True)
            return only_if(when, self._exception) if is_a_price else when
        # After "Hearts reverse, except the king", "it skips" may be said of the king or of the hearts.
        if self._exception and not is_a_choice and not statement.says(*cases.AS_WELL):
            if opening in ("it", "that", "this", "these"):
                return only_if(when, self._choices.either(negated(self._exception), self._exception))
            if not statement.has(Role.IF) and opening not in ("they", "each"):
                return only_if(when, self._choices.either(self._exception, None))
        if opening == "case":
            raise MisfitError
        return when

    def _tied(self, sentence: t.When, statement: Statement) -> t.When:
        """ "If it is red, knock" is about the card of the sentence before. "If you have 2 cards" may be."""
        opening = [word for word in statement.words if word not in JOINS][:2]
        points_back = opening[0] in ("it", "its", "that") or opening == ["the", "card"]
        is_plain = (
            points_back or statement.says(*cases.AS_WELL[:3], *cases.INSTEAD) or statement.has(Role.AGAIN)
        )
        if not self._shared and points_back:
            raise MisfitError
        if not self._shared or not (is_plain or self._choices.perhaps()):
            return sentence
        cards, on = play_of(sentence)
        trigger = with_play(self._shared.trigger, cards=among(self._shared.trigger.cards, cards))
        # "If it is higher, say up. If it is lower, say down" are two answers to one question.
        asked = {each.left for each in t.walk(sentence.test) if isinstance(each, t.Compare)}
        asked |= {CARD} if cards != t.ANY_CARD else set()
        asked |= {PREVIOUS_CARD} if on != t.ANY_CARD else set()
        kept = (each for each in t.conjuncts(self._shared.test) if getattr(each, "left", None) not in asked)
        trigger = trigger if on == t.ANY_CARD else replace(trigger, on=on)
        return replace(sentence, trigger=trigger, test=all_of((*kept, sentence.test)))

    def _timed(self, made: list[t.Sentence], statement: Statement) -> list[t.Sentence]:
        """Say when the sentences hold, or make the title or the state that the statement names."""
        if named := single(statement.modifiers, Role.TITLE, Role.STATE):
            return self._named(named.items, made, statement)
        has_two_starts = statement.words[:1] == ("once",) and statement.says("whenever")
        if has_two_starts and statement.has(Role.FROM) and not statement.has(Role.ONCE):
            raise MisfitError  # "once" says when the rule starts, so "whenever" doesn't
        start, state = None, self._latest[-1] if self._latest else None
        leads_on = not {":", "and", "then", "after", "so", "where", "which"}.isdisjoint(statement.words[:3])
        if statement.is_marked("explains") != isinstance(state, t.State) and statement.words[0] not in (
            ".",
            ";",
        ):
            if statement.is_marked("explains") or not statement.has(Role.ALSO):
                raise MisfitError
        elif statement.is_marked("explains"):
            assert isinstance(state, t.State)
            if statement.has(*DURATIONS):
                self._end_the_state(statement)
            return [only_if(each, t.During(state.name)) for each in made]
        # In "Kings reverse, and then nobody may talk until an ace", the king starts the silence.
        if self._latest and statement.has(*DURATIONS) and not statement.has(Role.FROM):
            if whom(statement) == "they" and any(map(_falls_on_another, self._latest)):
                raise MisfitError  # "their next turn" is not that of whoever started it
            if self._shared and (leads_on or statement.has(Role.OWN_TURNS)) and not statement.has(Role.ALSO):
                start = t.Event(self._shared.trigger, self._shared.test)
            elif statement.has(Role.ALSO) or not statement.has(Role.UNTIL):
                raise MisfitError
            elif self._shared:
                start = self._choices.either(t.Event(self._shared.trigger, self._shared.test), None)
        elif whom(statement) == "next" and not statement.has(Role.FROM):
            if self._shared:
                start = t.Event(self._shared.trigger, self._shared.test)
            elif self._latest or self._follows_on:
                raise MisfitError
            elif not any(each.test or play_of(each)[1] != t.ANY_CARD for each in made):
                start = t.Event(replace(ANY_PLAY, cards=(t.Kind(("ace",), blank="which card"),)))
        timing = Timing(statement, start, self._choices, self._memories)
        made = [timing.applied(each, is_first=not (self._latest or self._follows_on)) for each in made]
        if not statement.has(Role.EACH_TURN):
            return made
        # A duty "on their turn" goes with whatever move they make, or may be due as the turn starts.
        moves = [Occasion.PLAYED, Occasion.DRAWN]
        moves = moves if statement.has(*DURATIONS) else self._choices.either(moves, [Occasion.TURN_STARTS])
        return [
            replace(each, trigger=t.Trigger(move))
            for each in made
            if isinstance(each, t.When)
            for move in moves
        ]

    def _named(
        self, named: Sequence[object], made: list[t.Sentence], statement: Statement
    ) -> list[t.Sentence]:
        (name, *holders), (when, *others) = [each for each in named if isinstance(each, t.Node)], made
        self._new_names += [name] if Mark("new name") in named else []
        if isinstance(name, t.Titled) and holders and isinstance(holders[0], t.Value):
            if statement.has(Role.UNTIL, Role.TURNS, Role.OWN_TURNS, Role.PLAYS, Role.FROM):
                raise MisfitError  # a title lasts until someone else wins it
            return [t.Title(name.name, holders[0], test=when.test)]
        subjects = (item.what for item in statement.core.items if isinstance(item, Mark))
        is_anothers = isinstance(name, t.Titled) and any(
            isinstance(who, t.Node) and who != PLAYER for who in subjects
        )
        if others or is_anothers or not isinstance(when, t.When) or when.trigger.blank:
            raise MisfitError
        when = folded(when)
        event = t.Event(when.trigger, when.test)
        spell = Timing(statement, event, self._choices, self._memories).spell()
        effects: list[t.Sentence] = [when] if when.effects else []
        if isinstance(name, t.During):
            return [*effects, t.State(name.name, spell)]
        assert isinstance(name, t.Titled)
        is_first = when.trigger.ordinal == t.Ordinal(1)
        if spell.length or (spell.end and spell.end != event):
            raise MisfitError  # a title lasts until someone else wins it
        event = replace(event, trigger=replace(event.trigger, ordinal=None)) if is_first else event
        is_simple = not is_first and event == t.Event(replace(ANY_PLAY, cards=event.trigger.cards[:1]))
        holder = t.LastToPlay(event.trigger.cards[0]) if is_simple else t.Whoever(event, is_first)
        return [*effects, t.Title(name.name, holder)]

    def _end_the_state(self, statement: Statement) -> None:
        """Apply "it ends when a heart is played" to the state that is named, or else to the latest."""
        names = [item.name for item in statement.core.items if isinstance(item, t.During)]
        for index, state in reversed(list(enumerate(self._sentences))):
            if isinstance(state, t.State) and names in ([], [state.name]):
                more = Timing(statement, state.spell.start, self._choices, self._memories).spell()
                if (more.end and state.spell.end) or (more.length and state.spell.length):
                    raise MisfitError
                start, end = state.spell.start, state.spell.end
                if start and more.end:
                    end = Timing(statement, None, self._choices, self._memories).spell().end or end
                    start = apart_from(start, end or more.end)
                spell = t.Spell(start, more.length or state.spell.length, end)
                self._sentences[index] = replace(state, spell=spell)
                return
        raise MisfitError

    def _keep(self, made: list[t.Sentence], statement: Statement) -> None:
        """Add sentences. A special case takes the place of the general one, and a fuller ban that of a headline."""
        for new in made:
            for index, old in enumerate(self._sentences):
                if isinstance(new, t.When) and isinstance(old, t.When) and cases.is_narrower(new, old):
                    self._sentences[index] = cases.except_for(old, new, statement, self._choices)
            restates = statement.has(Role.SAME) or statement.words[:1] == (":",)
            if (
                restates
                and not isinstance(new, t.When)
                and (headline := replace(new, test=None)) in self._sentences
            ):
                self._sentences.remove(headline)
        given_before = tuple(
            each for each in self._unsettled if each.role is Role.STACK and statement.has(Role.ANSWER)
        )
        # A price or an answer is meant for another sentence, if its own has no use for it.
        try:
            made = stakes.settled(made, statement.modifiers + given_before)
        except MisfitError:
            self._unsettled += tuple(each for each in statement.modifiers if each.role in stakes.STAKES)
        earlier, simple = self._sentences, tidied(made)
        for ban, old in product(simple, self._sentences):
            if _puts_a_price_on(ban, old):
                earlier = [each for each in earlier if each is not old]
                made = simple = [replace(each, test=old.test) if each == ban else each for each in simple]
        self._sentences = [*made, *earlier] if _falls_on_the_skipped(made, earlier) else [*earlier, *made]


def _puts_a_price_on(new: t.Sentence, old: t.Sentence) -> bool:
    """Whether two sentences are one ban: "No talking until a heart. Whoever talks draws 2"."""
    if not isinstance(new, t.Ban) or new.price == t.Price():
        return False
    return old == replace(new, price=t.Price(), test=new.test or old.test)


def _falls_on_another(sentence: t.Sentence) -> bool:
    return any(target_of(effect) not in (None, PLAYER) for effect in getattr(sentence, "effects", ()))


def _share_cards(one: t.Sentence, other: t.Sentence) -> bool:
    cards, on = play_of(other)
    spoken_of = members(cards) | (frozenset() if on == t.ANY_CARD else members(on))
    return cards != on and bool(members(play_of(one)[0]) & spoken_of)


def _as_a_heading(sentence: t.Sentence) -> t.When | None:
    """Return the heading of the effects that would follow. After "Eights are wild, and", it is playing one."""
    match sentence:
        case t.When():
            return heading(sentence)
        case t.Permit(allowed=True) | t.CountsAs():
            return t.When(t.Trigger(Occasion.PLAYED, *play_of(sentence)))
        case (
            t.State(spell=t.Spell(t.Event(trigger, test)))
            | t.Title(holder=t.Whoever(t.Event(trigger, test), False))
        ):
            return t.When(trigger, test=test)
        case t.Title(holder=t.LastToPlay(kind)):
            return t.When(replace(ANY_PLAY, cards=(kind,)))
    for test in t.conjuncts(sentence.test):
        if isinstance(test, t.Spell) and test.start:
            return t.When(replace(test.start.trigger, each_player=False), test=test.start.test)
    return None


def _falls_on_the_skipped(new: Sequence[t.Sentence], earlier: Sequence[t.Sentence]) -> bool:
    """In "Eights skip. Red eights also make the next player draw", the draw must come before the skip."""
    skips = [each for each in earlier if any(isinstance(node, t.Skip) for node in t.walk(each))]
    return any(
        isinstance(when, t.When)
        and NEXT_PLAYER in t.walk(when)
        and heading(when) != heading(skip)
        and _share_cards(when, skip)
        for when in new
        for skip in skips
        if isinstance(skip, t.When)
    )
