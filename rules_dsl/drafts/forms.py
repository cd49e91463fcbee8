"""The table of forms: each way to word a node, which is also a choice in the builder.

A form is a template and a pattern, which is a node with slots in it. In a template:

- `{who}` is a slot, and `{count:card}` is one with a style, of those in writer.py or a noun to count.
- `~draw` is a word that depends on what is around it: a verb, `~their`, `~it` or `~such`.

The first run of fixed words stands for the node itself. The clauses that a node may end in, such as its `test` or
its `price`, are no part of its form. Forms are offered in the order of the table, and a node is read by the most
specific one that matches.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Flag, auto
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.drafts import slots as s
from rules_dsl.drafts.slots import CARDS, COUNT, ON, ONE, PHRASE, PLAYER, SPEAKER, TEST, WHO, YOU
from rules_dsl.types import OF_A_PLAYER
from rules_dsl.words import (
    CHOICES,
    Attribute,
    Conduct,
    Deed,
    Manner,
    Occasion,
    Payment,
    PlayerAction,
    TableAction,
    Type,
    Unit,
)
from rules_dsl.words import FactName as F


class Scope(Flag):
    """What a sentence is about, which settles the facts that mean something in it."""

    PLAY = auto()
    DRAW = auto()
    DRAW_BAN = auto()
    SPEECH = auto()
    OTHER = auto()
    CARD = PLAY | DRAW
    NO_PLAY = DRAW | DRAW_BAN | SPEECH | OTHER
    ANY = PLAY | NO_PLAY


class Form(NamedTuple):
    """A template that words the nodes that match a pattern. With no template, it is only offered in menus."""

    template: str
    pattern: t.Node
    scope: Scope = Scope.ANY
    offered: bool = True


def _idiom(template: str, pattern: t.Node, scope: Scope = Scope.ANY) -> Form:
    """Make a form that only reads, since another choice leads to the same tree."""
    return Form(template, pattern, scope, offered=False)


def _is(left: Any, right: Any, relation: str = "is") -> t.Compare:
    """Make a comparison of facts, nodes or slots."""
    left, right = (t.Fact(each) if isinstance(each, F) else each for each in (left, right))
    return t.Compare(left, relation, right if getattr(right, "joiner", "") else (right,))


def _both_ways(
    template: str, left: Any, right: Any, scope: Scope = Scope.ANY, offered: bool = True
) -> Iterator[Form]:
    """Yield a test and its opposite. The template has `[not ]` for what only the opposite says."""
    before, _, rest = template.partition("[")
    denial, _, after = rest.partition("]")
    yield Form(before + after, _is(left, right), scope, offered)
    yield Form(before + denial + after, _is(left, right, "is not"), scope, offered)


_PLAYED = t.Trigger(Occasion.PLAYED, CARDS, ON)
_ANY_WORDS = s.several(s.WORDS)
_LIFETIME = s.one_of("lifetime", "For how long?", {False: "each hand", True: "the match"})
_OWNERS = s.one_of("owners", "Whose is it?", {False: "the", True: "each player's"})
_AT_FIRST = {Type.NUMBER: "0", Type.TEST: "off", Type.PLAYER: "nobody"}
NOUNS = {Type.NUMBER: "count", Type.TEST: "switch"} | {
    each: each.value.removeprefix("a ")
    for each in (Type.PLAYER, Type.SUIT, Type.RANK, Type.CARD, Type.COLOUR)
}

SENTENCES = (
    Form("", t.When(_PLAYED, (t.Say(YOU, s.PHRASES),))),
    Form("", t.When(_PLAYED, s.EFFECTS)),
    Form("when {trigger}{effect}", t.When(s.TRIGGER, s.EFFECTS)),
    Form("you may not play {cards}{on:on}", t.Permit(CARDS, False, ON)),
    Form("you may play {cards}{on:on}", t.Permit(CARDS, True, ON)),
    Form("", t.Permit(CARDS, False, test=t.Spell(s.START, s.LENGTH))),
    Form("", t.Permit(CARDS, False, test=t.Spell(end=s.END))),
    Form("", t.When(replace(_PLAYED, ordinal=t.Ordinal(s.like(s.PLACE, start=3), every=True)), s.EFFECTS)),
    Form("", t.Permit(CARDS, True, ON, (t.Toll(Payment.SAYING, PHRASE),))),
    Form("", t.Permit(CARDS, True, ON, (t.Toll(Payment.DRAWING, COUNT),))),
    Form("you may play only {cards}{on:on}", t.Only(CARDS, ON)),
    Form("instead of matching, you may play only {cards}{on:on}", t.Only(CARDS, ON, True)),
    Form("", t.Permit(s.like(CARDS, start=t.ANY_CARD), True, ON, instead_of_matching=True, test=TEST)),
    Form("instead of matching, you may play {cards}{on:on}", t.Permit(CARDS, True, ON, (), True)),
    Form(
        "instead of matching, you may play anything but {cards}{on:on}", t.Permit(CARDS, False, ON, (), True)
    ),
    Form("{name:title} is {holder}", t.Title(s.like(s.NAME, start="chairman"), s.HOLDER)),
    Form("it is {name} {spell}", t.State(s.like(s.NAME, start="night"), s.SPELL)),
    Form("your last card may not be {cards}", t.NotLast(CARDS)),
    Form("you may not play your last card", t.NotLast(t.ANY_CARD)),
    Form("nobody may say {phrase}", t.Ban(Conduct.SAY, _ANY_WORDS)),
    *(Form(f"nobody may {each}", t.Ban(each)) for each in Conduct if each is not Conduct.SAY),
    Form("you may play {cards}{on:on} out of turn", t.JumpIn(CARDS, True, ON)),
    Form("you may not play {cards}{on:on} out of turn", t.JumpIn(CARDS, False, ON)),
    Form("{cards} counts as {face}", t.CountsAs(CARDS, s.FACE)),
    Form("instead of drawing the cards that you owe, you may play {cards}", t.Answer("a debt", CARDS)),
    Form("instead of missing your turn, you may pass the skip on with {cards}", t.Answer("a skip", CARDS)),
    Form("you may play {cards} together with {on}", t.Group(CARDS, s.PARTNERS)),
    Form("{cards} must be played by itself", t.Alone(CARDS)),
    Form("you may not draw", t.NoDraw()),
    Form("anyone may draw out of turn", t.FreeDraw()),
    Form("instead of {phrase}, you must say {other_words}", t.Rename(s.WORDS, s.OTHER_WORDS)),
    Form("of the things that you must say, {phrase} comes first", t.Order(s.WORDS, "first")),
    Form("of the things that you must say, {phrase} comes last", t.Order(s.WORDS, "last")),
    Form("you catch somebody who has forgotten by saying {phrase}", t.Catchword(s.WORDS)),
    Form("a point of order lasts until somebody says {phrase}", t.PointOfOrder(_ANY_WORDS)),
    Form("anything may be said in a point of order", t.FreeSpeech()),
    Form("you are on your honour to obey this: {phrase}", t.Honour(s.WORDS)),
    _idiom("{cards} is {on}", t.Belongs(CARDS, s.like(s.KIND, key="on"))),
    _idiom("there is a kind of card called {name}", t.Declare(s.NAME, Type.KIND)),
    _idiom(
        "the {name} list is {entries}", t.OwnList(s.NAME, s.several(s.like(_ANY_WORDS, key="entries"), "and"))
    ),
    *(
        _idiom(
            f"{{owners}} {{name}} {noun} is {_AT_FIRST.get(held, 'unset')} at the start of {{lifetime}}",
            t.Declare(s.NAME, held, _OWNERS, _LIFETIME),
        )
        for held, noun in NOUNS.items()
    ),
)

TRIGGERS = (
    Form("you play {cards}{on:on}", _PLAYED),
    Form("you draw {cards}", t.Trigger(Occasion.DRAWN, s.like(CARDS, start=t.ANY_CARD))),
    Form("you are penalised", t.Trigger(Occasion.PENALISED)),
    Form("you say {phrase}", t.Trigger(Occasion.SAYS, phrase=PHRASE)),
    Form("you do the action {phrase}", t.Trigger(Occasion.DOES, phrase=s.GESTURE)),
    Form("you speak", t.Trigger(Occasion.SPEAKS)),
    Form("you pass", t.Trigger(Occasion.PASSES)),
    Form("you start your turn", t.Trigger(Occasion.TURN_STARTS)),
    Form("you are skipped", t.Trigger(Occasion.SKIPPED)),
    Form("play changes direction", t.Trigger(Occasion.REVERSED)),
    *(
        Form(f"you play {{cards}}{{on:on}} {how}", t.Trigger(Occasion.PLAYED, CARDS, ON, how))
        for how in Manner
    ),
    Form("you pick up {cards} for any reason", t.Trigger(Occasion.PICKED_UP, CARDS)),
    Form("{cards} is turned up from the stock", t.Trigger(Occasion.TURNED_UP, CARDS)),
    Form("you draw cards that were owed", t.Trigger(Occasion.DEBT_PAID)),
    Form("you break a rule and nobody calls it", t.Trigger(Occasion.GETS_AWAY)),
    Form("you gain or ~lose cards", t.Trigger(Occasion.HAND_CHANGES_SIZE)),
    Form("you deal a new hand", t.Trigger(Occasion.HAND_STARTS)),
    Form("the stock is reshuffled", t.Trigger(Occasion.RESHUFFLED)),
)

CLAUSES = (
    *(Form("", t.Event(form.pattern)) for form in TRIGGERS if isinstance(form.pattern, t.Trigger)),
    Form("only the {place} time", t.Ordinal(s.PLACE)),
    Form("every {place} time", t.Ordinal(s.like(s.PLACE, start=2), every=True)),
    Form("the {count:turn}", t.Length(COUNT)),
    Form("the turn", t.Length(ONE)),
    Form("the round", t.Length(ONE, Unit.ROUNDS)),
    Form("the {count:round}", t.Length(COUNT, Unit.ROUNDS)),
    Form("your next turn", t.Length(ONE, Unit.OWN_TURNS)),
    Form("your next {count:turn}", t.Length(COUNT, Unit.OWN_TURNS)),
    Form("by saying {phrase}", t.Toll(Payment.SAYING, PHRASE)),
    Form("by doing the action {phrase}", t.Toll(Payment.DOING, s.GESTURE)),
    Form("by drawing {count:card}", t.Toll(Payment.DRAWING, COUNT)),
)

_ACTIONS = {
    PlayerAction.EXTRA_TURN: "~take an extra turn",
    PlayerAction.SHOW_HAND: "~show ~their hand to the table",
    PlayerAction.DISCARD: "~discard a card",
    PlayerAction.TAKE_CARD: "~take the card into ~their hand",
    PlayerAction.TRADE: "~trade a card with the stock",
    PlayerAction.PASS_CARD: "~pass a card on",
    PlayerAction.PASS_CARD_LEFT: "~pass a card to the left",
    PlayerAction.PASS_CARD_RIGHT: "~pass a card to the right",
    PlayerAction.PASS_HAND: "~pass ~their hand on",
    PlayerAction.PASS_HAND_LEFT: "~pass ~their hand to the left",
    PlayerAction.PASS_HAND_RIGHT: "~pass ~their hand to the right",
    PlayerAction.STAY_IN: "~stay in the game, even with no cards",
}

EFFECTS = (
    Form("{who} must say {phrase}", t.Say(SPEAKER, s.PHRASES)),
    Form("{who} must do the action {phrase}", t.Say(SPEAKER, s.GESTURES, gesture=True)),
    Form("{who} ~draw {count:card}", t.Draw(WHO, COUNT)),
    Form("the next player is skipped", t.Skip(ONE)),
    Form("play changes direction", t.Reverse()),
    Form("{who} ~play again", t.PlaysNext(SPEAKER, "plays again")),
    Form("you name a suit", t.Choose(YOU, Type.SUIT)),
    Form("{who} ~miss {count:turn}", t.Miss(WHO, COUNT)),
    Form("the turn skips {count:player}", t.Skip(COUNT)),
    Form("{who} must draw {count:card} on ~their turn", t.Owe(WHO, COUNT)),
    Form(
        "{who} must draw {count:card} on ~their turn, and any that were passed on",
        t.Owe(WHO, COUNT, more=True),
    ),
    Form("{who} must name {list}", t.NameFrom(SPEAKER, s.LIST)),
    Form("{who} must name {list} that has not been named yet", t.NameFrom(SPEAKER, s.LIST, no_repeats=True)),
    Form("everyone races to say {phrase}, and the last draws {count:card}", t.LastTo(PHRASE, COUNT)),
    Form(
        "everyone races to do the action {phrase}, and the last draws {count:card}",
        t.LastTo(s.GESTURE, COUNT, True),
    ),
    Form("{who} ~swap hands with {player}", t.PlayerActs(SPEAKER, PlayerAction.SWAP_HANDS, PLAYER)),
    Form("{who} ~swap seats with {player}", t.PlayerActs(SPEAKER, PlayerAction.SWAP_SEATS, PLAYER)),
    Form("{who} ~give a card to {player}", t.PlayerActs(SPEAKER, PlayerAction.GIVE_CARD, PLAYER)),
    *(Form(f"{{who}} {words}", t.PlayerActs(WHO, action)) for action, words in _ACTIONS.items()),
    *(Form(f"you name {fact.type.value}", t.Choose(YOU, fact.type)) for fact in CHOICES),
    Form("{who} ~be penalised", t.Penalise(SPEAKER, ())),
    Form("{who} ~be penalised for {calls}", t.Penalise(SPEAKER, s.CALLS)),
    Form("{who} must say something", t.Say(SPEAKER, ())),
    Form("{who} must do some action", t.Say(SPEAKER, (), gesture=True)),
    Form("{who} may say {phrase}", t.Say(SPEAKER, s.PHRASES, optional=True)),
    Form("{who} may do the action {phrase}", t.Say(SPEAKER, s.GESTURES, gesture=True, optional=True)),
    Form("{who} may say anything", t.Say(SPEAKER, (), optional=True)),
    Form("{who} may do any action", t.Say(SPEAKER, (), gesture=True, optional=True)),
    Form("{who} ~play next", t.PlaysNext(WHO, "plays next")),
    Form("{who} may play another card", t.PlaysNext(SPEAKER, "may play on")),
    Form("{who} ~have {count:second} to move", t.Hurry(WHO, COUNT)),
    Form("play goes clockwise", t.PlayGoes(True)),
    Form("play goes anticlockwise", t.PlayGoes(False)),
    Form("for the rest of the hand, each turn moves on by {count:seat}", t.Stride(COUNT)),
    Form("the suit to follow becomes {suit:trait}", t.ChangeSuit(s.SUIT)),
    Form(
        "the first player to call out a suit makes it the suit to follow", t.TableActs(TableAction.START_RACE)
    ),
    Form("the card turns into {face}", t.ChangeCard(s.FACE)),
    Form("it does what {face} does", t.ActsAs(s.FACE)),
    Form("a card is turned up from the stock", t.TableActs(TableAction.TURN_UP)),
    Form("the score for the hand is doubled", t.TableActs(TableAction.COUNT_DOUBLE)),
    Form("the referee says {phrase}", t.Announce(PHRASE)),
    Form("{memory} goes up by {count}", t.Store("add", s.COUNTER, COUNT)),
    Form("{memory} goes down by {count}", t.Store("subtract", s.COUNTER, COUNT)),
    Form("{memory} is turned on", t.Store("set", s.FLAG, t.Fact(F.TRUE))),
    Form("{memory} is turned off", t.Store("set", s.FLAG, t.Fact(F.FALSE))),
    Form("{memory} is turned off if it was on, and on if it was off", t.Store("set", s.FLAG, t.Not(s.FLAG))),
    _idiom("{memory} is turned on if {test}, and off otherwise", t.Store("set", s.FLAG, TEST)),
    Form("{player} ~become {memory}", t.Store("set", s.MARKED, PLAYER)),
    Form("{memory} is set to {stored}", t.Store("set", s.MEMORY, s.STORED)),
    _idiom("nobody is {memory} any more", t.Store("forget", s.MARKED)),
    Form("{memory} is cleared", t.Store("forget", s.MEMORY)),
)

PRICES = tuple(
    Form(f"{cost}{' but only if another player calls it' * caught}".strip(","), t.Price(cards, calls, caught))
    for caught in (False, True)
    for cost, cards, calls in (
        ("penalty: {count:card},", COUNT, ()),
        ("penalty: one card for {calls:each},", None, s.CALLS),
        ("penalty: {count:card} for {calls},", COUNT, s.CALLS),
        ("penalty: the usual card,", None, ()),
    )
)

_SHARED = {"suit": F.SUIT, "rank": F.RANK, "colour": F.COLOUR}
_SAME = {noun: _is(fact, F(f"previous {noun}")) for noun, fact in _SHARED.items()}
_DIFFERENT = {noun: _is(fact, F(f"previous {noun}"), "is not") for noun, fact in _SHARED.items()}
_THAN = {
    "is more than": "higher than",
    "is less than": "lower than",
    "is at least": "at least as high as",
    "is at most": "no higher than",
}
_VALUE, _VALUE_BEFORE = t.Fact(F.VALUE), t.Fact(F.PREVIOUS_VALUE)
_STATES = {
    F.JUST_DRAWN: ("you have just drawn it", "you have not just drawn it", Scope.PLAY),
    F.NEW_PENALTY: (
        "you got it as a penalty this turn",
        "you did not get it as a penalty this turn",
        Scope.PLAY,
    ),
    F.CAN_PLAY: ("you could play instead", "you have nothing to play", Scope.DRAW | Scope.DRAW_BAN),
    F.PLAYING_ON: (
        "you are playing another card in the same turn",
        "you are not playing another card in the same turn",
        Scope.PLAY,
    ),
    F.TURN_UNDER_WAY: (
        "a move has already been made this turn",
        "no move has been made this turn",
        Scope.ANY,
    ),
    F.FACING_SKIP: ("you are being skipped", "you are not being skipped", Scope.ANY),
    F.POINT_OF_ORDER: ("there is a point of order", "there is no point of order", Scope.ANY),
    F.CARD_NAME_OWED: ("an older rule makes you name it", "no older rule makes you name it", Scope.PLAY),
}

_DEEDS = {
    Deed.PLAYED: "played a card on ~their last move",
    Deed.DREW: "drew on ~their last move",
    Deed.PASSED: "passed on ~their last move",
    Deed.SKIPPED: "~have been skipped since ~their last move",
    Deed.PENALISED: "~have been penalised since ~their last move",
}

TESTS = (
    *(Form(f"it has the same {noun} as the card before", test, Scope.PLAY) for noun, test in _SAME.items()),
    *(
        Form(f"it has a different {noun} from the card before", test, Scope.PLAY)
        for noun, test in _DIFFERENT.items()
    ),
    *(
        form
        for noun, fact in _SHARED.items()
        for form in _both_ways(
            f"it is [not ]the same {noun} as your own previous card",
            fact,
            t.Part(Attribute[noun.upper()], t.Part(Attribute.LAST_CARD, YOU)),
            Scope.PLAY,
        )
    ),
    *_both_ways("it is [not ]your last card", F.HAND_SIZE, t.Number(0), Scope.PLAY),
    Form("it leaves you with {amount} {count:card}", _is(F.HAND_SIZE, s.COUNTS, s.AMOUNT), Scope.PLAY),
    Form("you have {amount} {count:card}", _is(F.HAND_SIZE, s.COUNTS, s.AMOUNT), Scope.NO_PLAY),
    Form(
        "you have {amount} {count:card} before playing",
        _is(F.HAND_SIZE_BEFORE, s.COUNTS, s.AMOUNT),
        Scope.PLAY,
    ),
    Form("it is the {count:nth} ~such in a row", _is(F.STREAK, s.NTH), Scope.PLAY),
    Form("it is the {count:nth} draw in a row", _is(F.STREAK, s.NTH), Scope.DRAW),
    _idiom("it is at least the {count:nth} ~such in a row", _is(F.STREAK, s.NTH, "is at least"), Scope.PLAY),
    *(
        Form(
            f"it is the {{count:nth}} card of its {noun} in a row",
            _is(F(f"{noun} streak"), s.NTH),
            Scope.PLAY,
        )
        for noun in _SHARED
    ),
    *_both_ways("~it is [not ]{cards}", F.CARD, s.CARD_OPTIONS),
    *_both_ways("the card before is [not ]{cards}", F.PREVIOUS_CARD, s.CARD_OPTIONS),
    *(
        Form(f"it is {than} the card before", _is(_VALUE, _VALUE_BEFORE, how), Scope.PLAY)
        for how, than in _THAN.items()
    ),
    *(
        Form(
            f"it is exactly {{count}} {way} than the card before",
            _is(_VALUE, t.Arithmetic(_VALUE_BEFORE, sign, COUNT)),
            Scope.PLAY,
        )
        for sign, way in (("+", "higher"), ("-", "lower"))
    ),
    Form(
        "it is {count} higher or lower than the card before",
        _is(t.Gap(_VALUE, _VALUE_BEFORE), s.COUNTS),
        Scope.PLAY,
    ),
    Form(
        "it is {count} higher than the card before, where an ace comes after a king",
        _is(t.Arithmetic(t.Arithmetic(_VALUE, "-", _VALUE_BEFORE), "mod", t.Number(13)), s.COUNTS),
        Scope.PLAY,
    ),
    Form(
        "it adds up to {count} with the card before",
        _is(t.Arithmetic(_VALUE, "+", _VALUE_BEFORE), s.COUNTS),
        Scope.PLAY,
    ),
    *_both_ways("it is [not ]identical to the card before", F.CARD, F.PREVIOUS_CARD, Scope.PLAY),
    Form("you say {phrase}", t.Says(PHRASE), Scope.PLAY | Scope.DRAW | Scope.SPEECH),
    Form("you do not say {phrase}", t.Not(t.Says(PHRASE)), Scope.PLAY | Scope.DRAW | Scope.SPEECH),
    Form("during {length} after {start}", t.Spell(s.START, s.LENGTH)),
    Form("~until {end}", t.Spell(end=s.END)),
    Form("from when {start} until {end}", t.Spell(s.START, end=s.END)),
    Form("at any time after {start}", t.Spell(s.START)),
    Form("during {length} after {start} (or only until {end})", t.Spell(s.START, s.LENGTH, s.END)),
    Form("{who} ~hold {cards}", t.Holds(CARDS, SPEAKER)),
    Form("{who} ~do not hold {cards}", t.Not(t.Holds(CARDS, SPEAKER))),
    Form("{who} ~hold a card that matches {held}", t.HoldsLike(s.HELD, SPEAKER)),
    *(Form(f"{{who}} {words}", t.Past(SPEAKER, deed)) for deed, words in _DEEDS.items()),
    *_both_ways("you are [not ]{player}", YOU, PLAYER),
    *_both_ways("it is [not ]your turn", YOU, F.PLAYER_ON_TURN),
    Form(
        "{player} ~have {amount} {count:card}", _is(t.Part(Attribute.HAND_SIZE, PLAYER), s.COUNTS, s.AMOUNT)
    ),
    Form("there are {amount} {count:player}", _is(F.PLAYERS, s.COUNTS, s.AMOUNT)),
    Form("you play {amount} {count:card} at once", _is(F.GROUP_SIZE, s.COUNTS, s.AMOUNT), Scope.PLAY),
    Form("you owe cards", _is(F.DEBT, t.Number(0), "is more than")),
    Form("you owe no cards", _is(F.DEBT, t.Number(0))),
    *(Form(f"play is going {way}", _is(F.DIRECTION, way)) for way in (F.CLOCKWISE, F.ANTICLOCKWISE)),
    Form("there is a one in {count} chance, and it comes up", _is(t.Roll(COUNT), ONE)),
    *(Form(words, t.Fact(fact), scope) for fact, (words, _, scope) in _STATES.items()),
    *(Form(words, t.Not(t.Fact(fact)), scope) for fact, (_, words, scope) in _STATES.items()),
    _idiom("you are {player}", _is(s.like(PLAYER, strict=True), YOU)),
    _idiom("it is not {name}", t.Not(t.During(s.NAME))),
    Form("nobody is {player}", _is(s.like(PLAYER, strict=True), F.NOTHING)),
    Form("somebody is {player}", _is(s.like(PLAYER, strict=True), F.NOTHING, "is not")),
    Form("{memory} is off", t.Not(s.FLAG)),
    Form("{memory} is set", _is(s.KEPT, F.NOTHING, "is not")),
    Form("{memory} is unset", _is(s.KEPT, F.NOTHING)),
    *_both_ways("{number} is [not ]{other:trait}", s.LEFT, s.OPTIONS),
    *(Form(f"{{number}} {how} {{other}}", _is(s.NUMBER, s.NUMBERS, how)) for how in _THAN),
    *_both_ways(
        "{number} is [not ]a multiple of {other}", t.Arithmetic(s.NUMBER, "mod", s.OTHER_NUMBER), t.Number(0)
    ),
    *_both_ways(
        "{card} is [not ]{cards}",
        s.like(s.LEFT, key="card", strict=True, types=(Type.CARD,)),
        s.CARD_OPTIONS,
        offered=False,
    ),
    *(
        form
        for fact in _SHARED.values()
        for card, part in (("~it", fact), ("the card before", F(f"previous {fact}")))
        for form in _both_ways(f"{card} is [not ]{{other:face}}", part, s.FACES, offered=False)
    ),
    _idiom(
        "it has the same suit or the same rank as the card before",
        t.Logic(_SAME["suit"], "or", _SAME["rank"]),
        Scope.PLAY,
    ),
    _idiom(
        "it has neither the suit nor the rank of the card before",
        t.Logic(_DIFFERENT["suit"], "and", _DIFFERENT["rank"]),
        Scope.PLAY,
    ),
    Form("{test} and {other_test}", t.Logic(TEST, "and", s.OTHER_TEST)),
    Form("{test} or {other_test}", t.Logic(TEST, "or", s.OTHER_TEST)),
    Form("it is not true that {test}", t.Not(TEST)),
    _idiom("anything at all is the case", t.Fact(F.TRUE)),
    _idiom("the impossible happens", t.Fact(F.FALSE)),
)
UNLESS = _idiom("unless {test}", t.Not(TEST))

_FACTS = {
    Scope.ANY: {
        F.PLAYER: "you",
        F.NEXT_PLAYER: "the next player",
        F.PREVIOUS_PLAYER: "the previous player",
        F.EVERYONE: "everyone",
        F.EVERYONE_ELSE: "everyone else",
        F.HOLDER_OF_MOST: "whoever has the most cards",
        F.HOLDER_OF_FEWEST: "whoever has the fewest cards",
        F.PLAYER_ON_LEFT: "the player on your left",
        F.PLAYER_ON_RIGHT: "the player on your right",
        F.PLAYER_OPPOSITE: "the player opposite you",
        F.DEALER: "the dealer",
        F.PLAYER_ON_TURN: "the player whose turn it is",
        F.CARD: "~this",
        F.PREVIOUS_CARD: "the card before",
        F.OPENING_CARD: "the card that opened the hand",
        **{fact: f"~its {fact}" for fact in (F.VALUE, *_SHARED.values())},
        **{F(f"previous {noun}"): f"the {noun} of the card before" for noun in ("value", *_SHARED)},
        **{fact: f"the {fact.type.value.removeprefix('a ')} that you name" for fact in CHOICES},
        F.NAMED_PLAYER: "whoever you name",
        F.HAND_SIZE: "the number of cards that you have left",
        F.HIGHEST_VALUE_IN_HAND: "the highest value left in your hand",
        F.LOWEST_VALUE_IN_HAND: "the lowest value left in your hand",
        F.DRAW_STREAK: "the number of times that you have drawn since you last played",
        F.PLAYERS: "the number of players",
        F.STOCK_SIZE: "the number of cards in the stock",
        F.DEBT: "the number of cards that you owed",
        F.TURNS: "the number of turns so far in this hand",
        F.IDLE_MOVES: "the number of draws and passes since the last play",
        F.DIRECTION: "the direction of play",
        F.CLOCKWISE: "clockwise",
        F.ANTICLOCKWISE: "anticlockwise",
        F.NOTHING: "nothing",
    },
    Scope.PLAY: {
        F.STREAK: "the length of the run of ~suches",
        **{F(f"{noun} streak"): f"the number of cards of its {noun} in a row" for noun in _SHARED},
        F.HAND_SIZE_BEFORE: "the number of cards that you have before playing",
        F.GROUP_SIZE: "the number of cards that were played together",
        F.PRINTED_CARD: "the card as it is printed",
        F.FIRST_CARD: "the first of the cards played together",
    },
    Scope.DRAW: {F.STREAK: "the number of draws in a row"},
    Scope.CARD: {F.PHRASES_OWED: "the number of things that older rules make you say"},
    Scope.CARD | Scope.SPEECH: {F.WORD_COUNT: "the number of words that you say"},
}

VALUES = (
    *(Form(words, t.Fact(fact), scope) for scope, facts in _FACTS.items() for fact, words in facts.items()),
    Form("whoever last played {cards}", t.LastToPlay(s.KIND)),
    Form("the first player to {start}", t.Whoever(s.START, first=True)),
    Form("the most recent player to {start}", t.Whoever(s.START)),
    Form("whoever holds {cards}", t.Holder(s.KIND)),
    Form("the last card played by {player}", t.Part(Attribute.LAST_CARD, PLAYER)),
    Form(
        "the number of times that {cards} has been played",
        t.Times(t.Event(t.Trigger(Occasion.PLAYED, CARDS))),
    ),
    Form("the number of times so far that {start}", t.Times(s.START)),
    Form("whoever played {card}", t.PlayerOf(s.OLDER)),
    Form("the player {count:seat} after you", t.Seat(COUNT, onward=True)),
    Form("the player {count:seat} before you", t.Seat(COUNT, onward=False)),
    Form("the card {count:place} back in the pile", t.Back(COUNT)),
    *(Form(f"the {each} {{card}}", t.Part(each, s.CARD)) for each in Attribute if each not in OF_A_PLAYER),
    Form("the number of cards that {player} ~hold", t.Part(Attribute.HAND_SIZE, PLAYER)),
    Form("the number of times in a row that {cards} has been played", t.Streak(s.KIND)),
    Form("a random number from 1 to {count}", t.Roll(COUNT)),
    Form("the difference between {number} and {other}", t.Gap(s.NUMBER, s.OTHER_NUMBER)),
    *(
        Form(f"{{number}} {words} {{other}}", t.Arithmetic(s.NUMBER, sign, s.OTHER_NUMBER))
        for sign, words in (("+", "plus"), ("-", "minus"), ("*", "times"), ("/", "divided by"))
    ),
    Form("the remainder of {number} divided by {other}", t.Arithmetic(s.NUMBER, "mod", s.OTHER_NUMBER)),
    Form("the card's name", t.Text((t.Fact(F.CARD),))),
    *(Form(f"the card's {fact}", t.Text((t.Fact(fact),))) for fact in _SHARED.values()),
    Form("the name of {player}", t.Text((s.like(PLAYER, only=t.Value, strict=True),))),
    Form("{phrase} followed by {more}", t.Arithmetic(s.SPOKEN, "+", s.MORE)),
    _idiom("{more} followed by {phrase}", t.Arithmetic(s.MORE, "+", s.SPOKEN)),
    Form("{phrase} repeated {count:time}", t.Arithmetic(s.SPOKEN, "*", COUNT)),
    Form("the phrase in the list {phrase} whose number is {count}", t.Item(COUNT, s.several(PHRASE, "and"))),
)

FORMS = (*SENTENCES, *TRIGGERS, *EFFECTS, *PRICES, *CLAUSES, *TESTS, *VALUES)
