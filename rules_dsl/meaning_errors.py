"""The errors for rules that parse but make no sense. Each function builds one, with its fix."""

from collections.abc import Sequence

from rules_dsl.errors import RuleError, listed
from rules_dsl.tree import Place
from rules_dsl.words import Type


def left_blank(at: Place, wanted: str) -> RuleError:
    return RuleError(f"This part is still blank: {wanted}.", at, "Fill it in, or take it out.")


def no_such_card(at: Place, wording: str) -> RuleError:
    return RuleError(f"No card is {wording}.", at, "For either of two kinds, put 'or' between them.")


def wrong_type(at: Place, wording: str, found: Type, wanted: Sequence[Type]) -> RuleError:
    needed = listed([option.value for option in wanted])
    return RuleError(f"'{wording}' is {found.value}.", at, f"What is needed here is {needed}.")


def cannot_compare(at: Place, left: str, left_type: Type, right: str, right_type: Type) -> RuleError:
    problem = f"'{left}' is {left_type.value}, but '{right}' is {right_type.value}."
    return RuleError(problem, at, f"Compare it with {left_type.value}.")


def untypeable(at: Place) -> RuleError:
    return RuleError("Nobody could type this phrase.", at, "Punctuation doesn't count, so it needs a word.")


def gesture_in_phrase(at: Place) -> RuleError:
    return RuleError("Stars mark a gesture, so they can't be said.", at, 'Write: the player must do "knock"')


def fixed_words_only(at: Place) -> RuleError:
    return RuleError("This phrase can't have a placeholder.", at, "Write its words out.")


def name_taken(at: Place, name: str) -> RuleError:
    return RuleError(f"'{name}' already means something.", at, "Choose another name.")


def not_yet_defined(at: Place, name: str) -> RuleError:
    return RuleError(f"'{name}' has no meaning yet.", at, "Say what it is on a line above this one.")


def not_per_player(at: Place, name: str) -> RuleError:
    return RuleError(f"There is one '{name}' for the whole table.", at, "Declare it with: for each player")


def never_named(at: Place, thing: Type) -> RuleError:
    return RuleError(f"Nobody has named {thing.value}.", at, f"First write: the player names {thing.value}")


def only_the_player(at: Place, verb: str) -> RuleError:
    return RuleError("Only whoever made the move can do this.", at, f"Write: the player {verb}")


def only_on_a_play(at: Place) -> RuleError:
    return RuleError("This can only happen when a card is played.", at, "Start with: when a card is played:")


def only_on_a_draw(at: Place) -> RuleError:
    return RuleError(
        "Only a rule about drawing can ask whether the player can play.",
        at,
        "Start with 'nobody may draw if', or with 'when a card is drawn and'.",
    )


def not_a_new_kind(at: Place) -> RuleError:
    return RuleError(
        "Only a kind of your own can be given cards.", at, "Write: kind royal; a king is a royal card"
    )


def kind_from_kind(at: Place) -> RuleError:
    return RuleError(
        "A kind is made of plain cards.", at, "Leave out other kinds and tests: a king is a royal card"
    )


def no_proviso(at: Place) -> RuleError:
    return RuleError("This sentence always holds.", at, "Leave out the test.")


def spell_without_start(at: Place) -> RuleError:
    return RuleError("This doesn't say when it starts.", at, "Add something like: after a 9 is played")


def not_a_holder(at: Place) -> RuleError:
    return RuleError("A title has to be won.", at, "Write something like: whoever last played a king")


def price_without_a_ban(at: Place) -> RuleError:
    return RuleError(
        "Only a card that is sent back has a penalty.", at, "Write: a 9 may not be played or take 2 cards"
    )


def toll_without_leave(at: Place) -> RuleError:
    return RuleError(
        "Only leave to play a card can have a price.", at, 'Write: a 9 may be played by saying "please"'
    )
