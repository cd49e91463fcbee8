"""Rules made from other rules: rewordings that mean the same, and changes of one step that may not."""

from dataclasses import replace

from rules_dsl import RuleError, read_back
from rules_dsl import tree as t
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SORTS, SUITS, Occasion
from rules_dsl.words import FactName as F

_FAMILIES = (RANKS[1:], SUITS, COLOURS, PROPERTIES, SORTS)
_NEIGHBOURS = (
    (F.PLAYER, F.NEXT_PLAYER, F.PREVIOUS_PLAYER, F.PLAYER_OPPOSITE),
    (F.EVERYONE, F.EVERYONE_ELSE),
    (F.VALUE, F.PREVIOUS_VALUE),
    (F.SUIT_STREAK, F.COLOUR_STREAK, F.RANK_STREAK),
)
_RELATIONS = (("is", "is not"), ("is less than", "is at most"), ("is more than", "is at least"))
_MIRRORED = {
    "is less than": "is more than",
    "is more than": "is less than",
    "is at least": "is at most",
    "is at most": "is at least",
}


def one_step_changes(game, text):
    return _variants(game, text, _changed)


def rewordings(game, text):
    return _variants(game, text, _reworded)


def _variants(game, text, rewrite):
    """Those that can be read."""
    rules, found = game.parse(text), {}
    for variant in _anywhere(rules, rewrite):
        try:
            found[game.plain_text(read_back(variant))] = None
        except RuleError:
            continue
    return [each for each in found if each != read_back(rules)]


def _anywhere(tree, rewrite):
    if isinstance(tree, tuple):
        for place, child in enumerate(tree):
            yield from ((*tree[:place], new, *tree[place + 1 :]) for new in _anywhere(child, rewrite))
    elif isinstance(tree, t.Node):
        yield from rewrite(tree)
        for name, child in vars(tree).items():
            if name != "at":
                yield from (replace(tree, **{name: new}) for new in _anywhere(child, rewrite))


def _next_in(families, member):
    return [family[family.index(member) - 1] for family in families if member in family]


def _changed(node):
    match node:
        case t.Number(amount):
            yield from (t.Number(amount + step) for step in (-1, 1) if amount + step >= 0)
        case t.Kind(traits):
            for place, trait in enumerate(traits):
                for other in _next_in(_FAMILIES, trait):
                    yield t.Kind((*traits[:place], other, *traits[place + 1 :]))
        case t.Ordinal(place, every):
            yield from (t.Ordinal(place + 1, every), t.Ordinal(place, not every))
        case t.Whoever(first=first):
            yield replace(node, first=not first)
        case t.Permit(tolls=(_, *others)) | t.JumpIn(tolls=(_, *others)):
            yield replace(node, tolls=tuple(others))
        case t.Fact(name):
            yield from map(t.Fact, _next_in(_NEIGHBOURS, name))
        case t.Compare(relation=relation):
            yield from (replace(node, relation=other) for other in _next_in(_RELATIONS, relation))
        case t.Logic(word=word):
            yield replace(node, word="or" if word == "and" else "and")
        case t.Text((str(words),)):
            yield t.Text((f"{words} indeed",))
        case t.Say(optional=False, price=price):
            yield replace(node, optional=True, price=t.Price())
            yield replace(node, price=replace(price, cards=t.Number(3)))
    if isinstance(node, t.Conditional) and node.test:
        yield replace(node, test=None)


def _reworded(node):
    match node:
        case t.Compare(left, "is more than", (t.Number(amount),)):
            yield t.Compare(left, "is at least", (t.Number(amount + 1),))
        case t.Compare(left, "is at least", (t.Number(amount),)) if amount:
            yield t.Compare(left, "is more than", (t.Number(amount - 1),))
        case t.Compare(left, relation, (right,)) if relation in _MIRRORED:
            yield t.Compare(right, _MIRRORED[relation], (left,))
        case t.Compare(left, "is not", options):
            yield t.Not(t.Compare(left, "is", options))
        case t.Compare(t.Fact() as left, "is", (t.Fact() as right,)):
            yield t.Compare(right, "is", (left,))
        case t.Say(phrases=(t.Text((str(words),)),)) if not node.price.calls:
            yield replace(node, phrases=(t.Text((f"{words.upper()}!",)),))
        case t.When(trigger, effects, test=test):
            if test and len(effects) == 1 and not effects[0].test:
                yield replace(node, test=None, effects=(replace(effects[0], test=test),))
            counts_its_cards = trigger.ordinal or any(each == t.Fact(F.STREAK) for each in t.walk(node))
            if trigger.occasion is Occasion.PLAYED and trigger.on != t.ANY_CARD and not trigger.ordinal:
                yield _with_test(node, F.PREVIOUS_CARD, trigger.on, replace(trigger, on=t.ANY_CARD))
            if trigger.occasion is Occasion.PLAYED and trigger.cards != t.ANY_CARD and not counts_its_cards:
                yield _with_test(node, F.CARD, trigger.cards, replace(trigger, cards=t.ANY_CARD))
        case t.Permit(cards, _, _, test=None) if cards != t.ANY_CARD:
            yield replace(node, cards=t.ANY_CARD, test=t.Compare(t.Fact(F.CARD), "is", cards))


def _with_test(when, fact, cards, trigger):
    test = t.Compare(t.Fact(fact), "is", cards)
    return replace(when, trigger=trigger, test=t.Logic(test, "and", when.test) if when.test else test)
