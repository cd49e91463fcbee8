"""Settles how far words reach from one statement of a line into another, as in "no hearts and no talking until a 2"."""

from collections.abc import Sequence

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import Choices, Mark, Modifier, Role, Statement, meaning
from rules_dsl.everyday.meaning.timing import DURATIONS
from rules_dsl.everyday.meaning.trees import PLAYER
from rules_dsl.words import FactName

JOINS = (".", ";", ",", ":", "-", "—", "and", "or", "but", "however", "if", "when", "whenever", "in")
_TIME_AND_PLACE = (Role.FROM, Role.ONCE, Role.IF, *DURATIONS)
_HAS_THE_SAME_SUBJECT = frozenset(("must", "has", "have", "needs", "should", "can", "may", "is", "they", "he", "she"))
_LEADS_IN = frozenset(("if", "when", "whenever", "after", "once", "whoever", "on"))
_PICKED_OUT = (FactName.DEALER, FactName.HOLDER_OF_MOST, FactName.HOLDER_OF_FEWEST)
_STANDING = tuple(map(Mark, ("forbid", "allow", "require", "confine")))


def opening_of(statement: Statement) -> str:
    return next((word for word in statement.words if word not in JOINS), "")


def is_standing(statement: Statement) -> bool:
    return any(isinstance(item, t.Sentence) or item in _STANDING for item in statement.core.items)


def in_scope(statements: Sequence[Statement], choices: Choices) -> list[Statement]:
    """Return the statements, each with the modifiers of its neighbours that reach it."""
    done: list[Statement] = []
    for new in map(_about_one_player, statements):
        if done and not new.has(Role.ALSO, Role.AGAIN, Role.OTHERWISE):
            old = done[-1]
            if opening_of(new) in _HAS_THE_SAME_SUBJECT and not new.has(Role.SAME, Role.FOR):
                new = _with(new, _of(old.core.modifiers, Role.FOR))
            if new.words[0] in ("and", ",") and "but" not in new.words[:2] and not new.is_marked("explains"):
                done[-1], new = _shared(old, new, choices)
        done.append(new)
    return done


def _shared(old: Statement, new: Statement, choices: Choices) -> tuple[Statement, Statement]:
    leading, trailing = _of(old.core.modifiers, *_TIME_AND_PLACE), _of(new.trailing, *_TIME_AND_PLACE)
    if not _LEADS_IN.isdisjoint(new.words[:3]) or new.has(Role.FROM) and not trailing:
        return old, new
    if leading and choices.either(True, False):
        return old, _with(new, leading)
    if trailing and not old.has(*_TIME_AND_PLACE) and is_standing(old) == is_standing(new) and not new.has(Role.SAME):
        return choices.either(old, old._replace(trailing=old.trailing + trailing, last_words=new.last_words)), new
    # In "If you play a king, knock and nobody may talk", the king may start the silence.
    is_open = is_standing(new) and not new.has(Role.SAME, *DURATIONS) and not is_standing(old)
    if is_open and not _LEADS_IN.isdisjoint(old.words[:2]) and choices.either(True, False):
        event = tuple(item for item in old.core.items if isinstance(item, t.Trigger | t.Compare | Mark))
        return old, _with(new, (Modifier(Role.FROM, meaning(event, ())),))
    return old, new


def _about_one_player(statement: Statement) -> Statement:
    """Take "the dealer must knock when playing a 2" to be about the dealer's own plays."""
    items = statement.core.items
    subject = next((item for item in items if isinstance(item, Mark) and isinstance(item.what, t.Node)), None)
    is_their_move = any(map(statement.is_marked, ("each", "own move", "any play")))
    if not (subject and is_their_move and statement.is_marked("trigger last")):
        return statement
    who = subject.what
    if not (isinstance(who, t.Titled | t.LastToPlay | t.Holder) or isinstance(who, t.Fact) and who.name in _PICKED_OUT):
        return statement
    core = meaning(tuple(Mark(PLAYER) if item == subject else item for item in items), statement.core.modifiers)
    return _with(statement._replace(core=core), (Modifier(Role.FOR, meaning((t.Compare(PLAYER, "is", (who,)),), ())),))


def _of(modifiers: tuple[Modifier, ...], *roles: Role) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.role in roles)


def _with(statement: Statement, modifiers: tuple[Modifier, ...]) -> Statement:
    return statement._replace(core=meaning(statement.core.items, (*modifiers, *statement.core.modifiers)))
