"""Classifies what a rule mentions. The search, the fairness test and the puzzles' hints all ask here.

Every match is exhaustive, so mypy names any node, fact or occasion of the language that has no case.
"""

from enum import Flag, auto
from functools import reduce
from operator import or_
from typing import assert_never, cast

from rules_dsl import tree as t
from rules_dsl import words
from rules_dsl.words import Attribute, Conduct, Deed, Manner, Occasion, Payment, PlayerAction, TableAction
from rules_dsl.words import FactName as F

_AnyNode = (
    t.Value | t.Effect | t.Sentence | t.Price | t.Trigger | t.Rule | t.Event | t.Length | t.Ordinal | t.Toll
)


class Feature(Flag):
    """Something that a rule looks at or does, and so something that is worth varying when the rule is tried."""

    NONE = 0

    # What it asks about a card.
    SUIT = auto()
    COLOUR = auto()
    RANK = auto()
    PARITY = auto()
    CARD_VALUE = auto()
    ARITHMETIC = auto()
    GAP = auto()
    INEQUALITY = auto()
    CARD_UNDER = auto()

    # The past. HISTORY is whatever takes several moves to bring about.
    HISTORY = auto()
    OLDER_CARDS = auto()
    STREAK = auto()
    SUIT_STREAK = auto()
    RANK_STREAK = auto()
    COLOUR_STREAK = auto()
    MEMORY = auto()
    MATCH_MEMORY = auto()
    SPELL = auto()
    TITLE = auto()
    COUNT = auto()
    OWN_PAST = auto()

    # The state of the table.
    HAND_SIZE = auto()
    HAND_CARDS = auto()
    OTHER_HANDS = auto()
    STOCK = auto()
    PLAYER_COUNT = auto()
    DIRECTION = auto()
    DEBTS = auto()
    PENDING_SKIPS = auto()
    DICE = auto()

    # Moves other than one card played in turn.
    DRAWING = auto()
    REPEATED_DRAWS = auto()
    AFTER_DRAWING = auto()
    PASSING = auto()
    TIMEOUTS = auto()
    GROUPS = auto()
    JUMPING_IN = auto()
    OUT_OF_TURN = auto()
    PENALTIES = auto()
    PENALTY_CARDS = auto()
    UNCALLED_OFFENCES = auto()

    # What it waits for some rule to do.
    AFTER_A_SKIP = auto()
    AFTER_A_REVERSAL = auto()

    # Talk. SPEECH reacts to what is said, and a SPOKEN_CUE to particular words. PHRASE is any use of a phrase.
    SPEECH = auto()
    SPOKEN_CUE = auto()
    PHRASE = auto()
    WORD_COUNT = auto()
    BANNED_TALK = auto()
    BANNED_NAMES = auto()
    PHRASE_ORDER = auto()
    RENAMING = auto()
    CATCHWORD = auto()
    POINT_OF_ORDER = auto()
    OTHER_RULES_PHRASES = auto()

    # What it does. A newer rule that OVERRULES can replace an older one's answer, where others only add to it.
    LEGALITY = auto()
    COUNTS_AS = auto()
    TOLL = auto()
    NEW_MATCHING = auto()
    CHOICE = auto()
    SKIP = auto()
    REVERSAL = auto()
    CHANGES_HANDS = auto()
    OVERRULES = auto()
    HONOUR = auto()
    # Of a sentence or an effect: no player can offend against it.
    UNBREAKABLE = auto()


# Any way of depending on what is said.
LISTENING = Feature.SPEECH | Feature.WORD_COUNT | Feature.POINT_OF_ORDER
# Any way of remembering that has no counter or flag written out.
IMPLICIT_MEMORY = Feature.SPELL | Feature.TITLE | Feature.COUNT | Feature.OWN_PAST


def features_in(tree: object) -> Feature:
    """Return the features of every node in a tree, or in a tuple of trees."""
    return reduce(or_, map(features_of, t.walk(tree)), Feature.NONE)


def features_of(any_node: t.Node) -> Feature:
    """Return the features of one node, leaving its children aside."""
    node = cast(_AnyNode, any_node)
    match node:
        case t.Fact(name):
            return _of_fact(name)
        case t.Part(attribute):
            return _of_attribute(attribute)
        case t.Trigger(occasion, _, on, manner, each_player=each_player):
            own = Feature.OWN_PAST if each_player else Feature.NONE
            return _of_occasion(occasion) | _of_manner(manner) | _of_card_under(on) | own
        case t.Kind(traits):
            return reduce(or_, (_TRAITS.get(trait, Feature.NONE) for trait in traits), Feature.NONE)
        case t.Memory():
            return Feature.MEMORY
        case t.Spell() | t.During():
            return Feature.HISTORY | Feature.SPELL
        case t.Length(unit=unit):
            return Feature.OWN_PAST if unit is words.Unit.OWN_TURNS else Feature.NONE
        case t.Whoever() | t.Titled():
            return Feature.HISTORY | Feature.TITLE
        case t.Times() | t.Ordinal():
            return Feature.HISTORY | Feature.COUNT
        case t.Past(deed=deed):
            return Feature.HISTORY | Feature.OWN_PAST | _of_deed(deed)
        case t.Back() | t.LastToPlay():
            return Feature.HISTORY | Feature.OLDER_CARDS
        case t.Streak():
            return Feature.HISTORY | Feature.STREAK
        case t.Roll():
            return Feature.DICE
        case t.Gap():
            return Feature.GAP
        case t.Arithmetic():
            return Feature.ARITHMETIC
        case t.Compare(relation=relation):
            return Feature.NONE if relation in ("is", "is not") else Feature.INEQUALITY
        case t.Holds(who=t.THE_PLAYER) | t.HoldsLike(who=t.THE_PLAYER):
            return Feature.HAND_CARDS
        case t.Holds(who=t.Fact() | t.Seat()) | t.HoldsLike(who=t.Fact() | t.Seat()):
            return Feature.OTHER_HANDS
        case t.Holds() | t.HoldsLike() | t.Holder():
            return Feature.HAND_CARDS | Feature.OTHER_HANDS
        case t.Says():
            return Feature.SPEECH | Feature.SPOKEN_CUE | Feature.PHRASE
        case t.Number() | t.Text() | t.Seat() | t.PlayerOf() | t.Item() | t.Logic() | t.Not():
            return Feature.NONE

        case t.Say(gesture=gesture) | t.LastTo(gesture=gesture):
            return Feature.NONE if gesture else Feature.PHRASE
        case t.NameFrom():
            return Feature.PHRASE
        case t.Skip():
            return Feature.SKIP | Feature.OVERRULES
        case t.Miss():
            return Feature.SKIP
        case t.PlaysNext() | t.ChangeSuit():
            return Feature.OVERRULES
        case t.Reverse():
            return Feature.REVERSAL
        case t.PlayGoes():
            return Feature.REVERSAL | Feature.OVERRULES
        case t.Draw():
            return Feature.CHANGES_HANDS | Feature.UNBREAKABLE
        case t.Owe():
            return Feature.CHANGES_HANDS | Feature.OVERRULES
        case t.PlayerActs(action=action):
            going_out = Feature.HAND_SIZE if action is PlayerAction.STAY_IN else Feature.NONE
            return Feature.CHANGES_HANDS | Feature.OVERRULES | going_out
        case t.TableActs(action=table_action):
            return Feature.HAND_SIZE if table_action is TableAction.COUNT_DOUBLE else Feature.NONE
        case t.Choose():
            return Feature.CHOICE
        case t.Toll(payment):
            return Feature.TOLL | (Feature.PHRASE if payment is Payment.SAYING else Feature.NONE)
        case t.Announce() | t.Store() | t.When() | t.State() | t.Title():
            return Feature.UNBREAKABLE
        case t.Stride() | t.Penalise() | t.Hurry() | t.ChangeCard() | t.ActsAs():
            return Feature.NONE

        case t.Declare(whole_match=whole_match):
            lasting = Feature.MATCH_MEMORY if whole_match else Feature.NONE
            return Feature.HISTORY | Feature.UNBREAKABLE | lasting
        case t.Permit(on=on, instead_of_matching=True) | t.Only(on=on, instead_of_matching=True):
            return Feature.LEGALITY | Feature.OVERRULES | Feature.NEW_MATCHING | _of_card_under(on)
        case t.Permit(allowed=True, on=on):
            return Feature.LEGALITY | Feature.OVERRULES | Feature.UNBREAKABLE | _of_card_under(on)
        case t.Permit(on=on) | t.Only(on=on):
            return Feature.LEGALITY | Feature.OVERRULES | _of_card_under(on)
        case t.NotLast():
            return Feature.LEGALITY | Feature.OVERRULES | Feature.HAND_SIZE
        case t.CountsAs():
            return Feature.LEGALITY | Feature.OVERRULES | Feature.COUNTS_AS
        case t.JumpIn(on=on):
            return Feature.LEGALITY | Feature.JUMPING_IN | Feature.UNBREAKABLE | _of_card_under(on)
        case t.FreeDraw():
            return Feature.DRAWING | Feature.OUT_OF_TURN | Feature.UNBREAKABLE
        case t.NoDraw():
            return Feature.LEGALITY | Feature.DRAWING
        case t.Answer(pending):
            answered = Feature.DEBTS if pending == "a debt" else Feature.PENDING_SKIPS
            return Feature.LEGALITY | Feature.UNBREAKABLE | answered
        case t.Group(on=on):
            return Feature.LEGALITY | Feature.GROUPS | _of_card_under(on)
        case t.Alone():
            return Feature.LEGALITY | Feature.GROUPS
        case t.Ban(Conduct.SAY_A_NAME):
            return Feature.SPEECH | Feature.BANNED_TALK | Feature.BANNED_NAMES
        case t.Ban(phrases=phrases):
            return Feature.SPEECH | Feature.BANNED_TALK | (Feature.PHRASE if phrases else Feature.NONE)
        case t.Order():
            return Feature.PHRASE | Feature.PHRASE_ORDER
        case t.Rename():
            return Feature.PHRASE | Feature.RENAMING
        case t.PointOfOrder() | t.FreeSpeech():
            return Feature.SPEECH | Feature.POINT_OF_ORDER
        case t.Catchword():
            return Feature.SPEECH | Feature.CATCHWORD
        case t.Honour():
            return Feature.HONOUR
        case t.OwnList() | t.Belongs() | t.Price() | t.Rule() | t.Event():
            return Feature.NONE
    assert_never(node)


_TRAITS = {
    **dict.fromkeys(words.SUITS, Feature.SUIT),
    **dict.fromkeys(words.COLOURS, Feature.COLOUR),
    **dict.fromkeys((*words.RANKS, *words.SORTS, "prime"), Feature.RANK),
    **dict.fromkeys(("odd", "even"), Feature.PARITY),
}


def _of_card_under(on: t.Cards) -> Feature:
    return Feature.NONE if on == t.ANY_CARD else Feature.CARD_UNDER


def _of_fact(fact: F) -> Feature:
    match fact:
        case F.RANK:
            return Feature.RANK
        case F.SUIT:
            return Feature.SUIT
        case F.COLOUR:
            return Feature.COLOUR
        case F.VALUE:
            return Feature.CARD_VALUE
        case F.PREVIOUS_CARD | F.PREVIOUS_RANK | F.PREVIOUS_SUIT | F.PREVIOUS_COLOUR:
            return Feature.CARD_UNDER
        case F.PREVIOUS_VALUE:
            return Feature.CARD_UNDER | Feature.CARD_VALUE
        case F.OPENING_CARD:
            return Feature.OLDER_CARDS
        case F.STREAK:
            return Feature.HISTORY | Feature.STREAK
        case F.SUIT_STREAK:
            return Feature.HISTORY | Feature.STREAK | Feature.SUIT_STREAK | Feature.SUIT
        case F.RANK_STREAK:
            return Feature.HISTORY | Feature.STREAK | Feature.RANK_STREAK | Feature.RANK
        case F.COLOUR_STREAK:
            return Feature.HISTORY | Feature.STREAK | Feature.COLOUR_STREAK | Feature.COLOUR
        case F.DRAW_STREAK:
            return Feature.HISTORY | Feature.DRAWING | Feature.REPEATED_DRAWS
        case F.IDLE_MOVES:
            return Feature.HISTORY | Feature.DRAWING | Feature.REPEATED_DRAWS | Feature.TIMEOUTS
        case F.TURNS:
            return Feature.HISTORY | Feature.TIMEOUTS
        case F.JUST_DRAWN:
            return _of_manner(Manner.AFTER_DRAWING)
        case F.HAND_SIZE | F.HAND_SIZE_BEFORE | F.HOLDER_OF_MOST | F.HOLDER_OF_FEWEST:
            return Feature.HAND_SIZE
        case F.HIGHEST_VALUE_IN_HAND | F.LOWEST_VALUE_IN_HAND:
            return Feature.HAND_CARDS | Feature.CARD_VALUE
        case F.CAN_PLAY:
            return Feature.HAND_CARDS
        case F.FIRST_CARD | F.GROUP_SIZE:
            return Feature.GROUPS
        case F.STOCK_SIZE:
            return Feature.STOCK
        case F.PLAYERS:
            return Feature.PLAYER_COUNT
        case F.DIRECTION:
            return Feature.DIRECTION
        case F.DEBT:
            return Feature.DEBTS
        case F.FACING_SKIP:
            return Feature.PENDING_SKIPS
        case F.NEW_PENALTY:
            return Feature.PENALTY_CARDS
        case F.WORD_COUNT:
            return Feature.WORD_COUNT
        case F.POINT_OF_ORDER:
            return Feature.POINT_OF_ORDER
        case F.PHRASES_OWED | F.CARD_NAME_OWED:
            return Feature.OTHER_RULES_PHRASES
        case F.CARD | F.PRINTED_CARD | F.PLAYING_ON | F.TURN_UNDER_WAY:
            return Feature.NONE
        case F.TRUE | F.FALSE | F.NOTHING | F.CLOCKWISE | F.ANTICLOCKWISE:
            return Feature.NONE
        case F.NAMED_CARD | F.NAMED_RANK | F.NAMED_SUIT | F.NAMED_COLOUR | F.NAMED_NUMBER | F.NAMED_PLAYER:
            return Feature.NONE
        case F.PLAYER | F.NEXT_PLAYER | F.PREVIOUS_PLAYER | F.DEALER | F.PLAYER_ON_TURN:
            return Feature.NONE
        case F.PLAYER_ON_LEFT | F.PLAYER_ON_RIGHT | F.PLAYER_OPPOSITE | F.EVERYONE | F.EVERYONE_ELSE:
            return Feature.NONE
    assert_never(fact)


def _of_attribute(attribute: Attribute) -> Feature:
    match attribute:
        case Attribute.RANK:
            return Feature.RANK
        case Attribute.SUIT:
            return Feature.SUIT
        case Attribute.COLOUR:
            return Feature.COLOUR
        case Attribute.VALUE:
            return Feature.CARD_VALUE
        case Attribute.HAND_SIZE:
            return Feature.HAND_SIZE
        case Attribute.LAST_CARD:
            return Feature.HISTORY | Feature.OWN_PAST
    assert_never(attribute)


def _of_deed(deed: Deed) -> Feature:
    match deed:
        case Deed.PLAYED | Deed.DREW:
            return _of_occasion(Occasion.DRAWN)
        case Deed.PASSED:
            return _of_occasion(Occasion.DRAWN) | _of_occasion(Occasion.PASSES)
        case Deed.SKIPPED:
            return _of_occasion(Occasion.SKIPPED)
        case Deed.PENALISED:
            return _of_occasion(Occasion.PENALISED)
    assert_never(deed)


def _of_occasion(occasion: Occasion) -> Feature:
    match occasion:
        case Occasion.DRAWN | Occasion.PICKED_UP:
            return Feature.DRAWING
        case Occasion.SAYS:
            return Feature.SPEECH | Feature.SPOKEN_CUE | Feature.PHRASE
        case Occasion.DOES:
            return Feature.SPEECH | Feature.SPOKEN_CUE
        case Occasion.SPEAKS:
            return Feature.SPEECH
        case Occasion.PASSES:
            return Feature.PASSING
        case Occasion.PENALISED:
            return Feature.PENALTIES | Feature.PASSING | Feature.TIMEOUTS
        case Occasion.GETS_AWAY:
            return Feature.UNCALLED_OFFENCES
        case Occasion.DEBT_PAID:
            return Feature.DEBTS
        case Occasion.TURN_STARTS:
            return Feature.TIMEOUTS
        case Occasion.HAND_CHANGES_SIZE:
            return Feature.HAND_SIZE
        case Occasion.RESHUFFLED:
            return Feature.STOCK
        case Occasion.PLAYED | Occasion.TURNED_UP | Occasion.HAND_STARTS:
            return Feature.NONE
        case Occasion.SKIPPED:
            return Feature.AFTER_A_SKIP
        case Occasion.REVERSED:
            return Feature.AFTER_A_REVERSAL
    assert_never(occasion)


def _of_manner(manner: Manner | None) -> Feature:
    match manner:
        case Manner.OUT_OF_TURN:
            return Feature.OUT_OF_TURN
        case Manner.AFTER_DRAWING:
            # Where a draw ends the turn, a play follows it only if all the others run out of time.
            return Feature.DRAWING | Feature.AFTER_DRAWING | Feature.TIMEOUTS
        case None:
            return Feature.NONE
    assert_never(manner)
