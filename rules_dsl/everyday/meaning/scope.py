"""Settles how far words reach from one statement of a line into another, as in "no hearts and no talking until a 2"."""

from collections.abc import Sequence

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import (
    NOTHING,
    Choices,
    Item,
    Mark,
    MisfitError,
    Modifier,
    Role,
    Statement,
    given,
    meaning,
    single,
)
from rules_dsl.everyday.meaning.timing import DURATIONS, whom
from rules_dsl.everyday.meaning.trees import PLAYER
from rules_dsl.words import FactName

JOINS = (".", ";", ",", ":", "-", "—", "and", "or", "but", "however", "if", "when", "whenever", "in")
TIME_AND_PLACE = (Role.FROM, Role.ONCE, Role.IF, *DURATIONS)
_EXCEPTIONS = (Role.EXCEPT, Role.NOT_ON, Role.NOT_LAST)
_HAS_THE_SAME_SUBJECT = frozenset(
    ("must", "has", "have", "needs", "should", "can", "may", "is", "they", "he", "she")
)
_LEADS_IN = frozenset(("if", "when", "whenever", "after", "once", "whoever", "on"))
_THEIR_OWN_MOVE = ("each", "own move", "any play")
_PICKED_OUT = (FactName.DEALER, FactName.HOLDER_OF_MOST, FactName.HOLDER_OF_FEWEST)
STANDING = tuple(map(Mark, ("forbid", "allow", "require", "confine")))


def opening_of(statement: Statement) -> str:
    return next((word for word in statement.words if word not in JOINS), "")


def is_standing(statement: Statement) -> bool:
    return any(isinstance(item, t.Sentence) or item in STANDING for item in statement.core.items)


def in_scope(statements: Sequence[Statement], choices: Choices) -> list[Statement]:
    """Return the statements, each with the modifiers of its neighbours that reach it."""
    done: list[Statement] = []
    for new in map(_about_one_player, statements):
        if done and not new.has(Role.ALSO, Role.AGAIN, Role.OTHERWISE):
            old = done[-1]
            if opening_of(new) in _HAS_THE_SAME_SUBJECT and not new.has(Role.SAME, Role.FOR):
                new = _with_the_subject_of(old, new)
            if old.is_marked("by you") and is_standing(new):
                new = new._replace(core=meaning((*new.core.items, Mark("by you")), new.core.modifiers))
            is_next = "then" in new.words[:3] and is_standing(new) and not new.has(Role.FROM, *DURATIONS)
            if is_next and (old.has(Role.UNTIL) or new.words[0] in (".", ";")):
                new = _following(old, new)
            elif new.words[0] in ("and", ",", "but") and not new.is_marked("explains"):
                new = _shared(old, new, choices)
        if done and new.trailing:
            done = _reaching_back(done, new, choices)
        done.append(new)
    return done


def _with_the_subject_of(old: Statement, new: Statement) -> Statement:
    """Bind the players that the statement before spoke of. "Whenever anyone plays" is not only their own plays."""
    titled = [each.items[0] for each in given(old.modifiers, Role.TITLE)]
    is_their_move = any(map(new.is_marked, _THEIR_OWN_MOVE))
    if titled and new.is_marked("trigger last") and not is_their_move and isinstance(titled[0], t.Value):
        return new._replace(core=meaning((Mark(titled[0]), *new.core.items), new.core.modifiers))
    return _with(new, (*_of(old.core.modifiers, Role.FOR), *map(_for, titled)))


def _following(old: Statement, new: Statement) -> Statement:
    """Start a rule where the one before it ends: "hearts are wild until an ace, then spades are"."""
    if until := single(old.modifiers, Role.UNTIL):
        return _with(new, (Modifier(Role.FROM, until), Modifier(Role.ONCE, NOTHING)))
    if not new.has(Role.SAME) and whom(new) != "next":
        raise MisfitError
    return new


def _shared(old: Statement, new: Statement, choices: Choices) -> Statement:
    leading = _of(old.core.modifiers, *TIME_AND_PLACE)
    if not _LEADS_IN.isdisjoint(new.words[:3]) or new.has(Role.FROM) or old.has(Role.TITLE):
        return new
    if leading and "but" not in new.words[:2] and choices.perhaps():
        return _with(new, leading)
    # In "If you play a king, knock and nobody may talk", the king may start the silence.
    has_a_heading = not _LEADS_IN.isdisjoint(old.words[:2]) or old.is_marked("trigger last")
    is_open = is_standing(new) and not new.has(Role.SAME, *DURATIONS) and not is_standing(old)
    if is_open and has_a_heading and choices.perhaps():
        event = tuple(item for item in old.core.items if isinstance(item, t.Trigger | t.Compare | Mark))
        return _with(new, (Modifier(Role.FROM, meaning(event, ())),))
    return new


def _reaching_back(earlier: list[Statement], new: Statement, choices: Choices) -> list[Statement]:
    """Ask whether an exception or a duration at the end is for the statements before the last as well."""
    trailing, old = _of(new.trailing, *TIME_AND_PLACE, *_EXCEPTIONS), earlier[-1]
    is_a_sentence = new.last_words[0] in (".", ";")
    is_joined = new.words[0] in ("and", ",") and not new.has(Role.ALSO, Role.SAME, Role.OTHERWISE)
    is_set_off = new.last_words[0] in (",", "but") or _LEADS_IN.isdisjoint(new.words[:3])
    is_parallel = is_joined and is_set_off and is_standing(old) == is_standing(new)
    is_open = (
        trailing
        and (is_a_sentence or is_parallel)
        and not old.has(*(each.role for each in trailing), Role.STATE)
    )
    if not (is_open and choices.perhaps()):
        return earlier
    return [
        each
        if each.has(Role.ALSO, Role.TITLE)
        else each._replace(trailing=each.trailing + trailing, last_words=new.last_words)
        for each in earlier
    ]


def _about_one_player(statement: Statement) -> Statement:
    """Take "the dealer must knock when playing a 2" to be about the dealer's own plays."""
    items = statement.core.items
    subject = next((item for item in items if isinstance(item, Mark) and isinstance(item.what, t.Node)), None)
    is_their_move = any(map(statement.is_marked, _THEIR_OWN_MOVE))
    if not (subject and is_their_move and statement.is_marked("trigger last")):
        return statement
    who = subject.what
    if not (
        isinstance(who, t.Titled | t.LastToPlay | t.Holder)
        or (isinstance(who, t.Fact) and who.name in _PICKED_OUT)
    ):
        return statement
    core = meaning(
        tuple(Mark(PLAYER) if item == subject else item for item in items), statement.core.modifiers
    )
    return _with(statement._replace(core=core), (_for(who),))


def _for(who: Item) -> Modifier:
    assert isinstance(who, t.Value)
    return Modifier(Role.FOR, meaning((t.Compare(PLAYER, "is", (who,)),), ()))


def _of(modifiers: tuple[Modifier, ...], *roles: Role) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.role in roles)


def _with(statement: Statement, modifiers: tuple[Modifier, ...]) -> Statement:
    return statement._replace(core=meaning(statement.core.items, (*modifiers, *statement.core.modifiers)))
