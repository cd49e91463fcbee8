"""Everything that can be wrong with a rule, and the words that it is reported in."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum

from rules_dsl.tree import Place
from rules_dsl.words import Type

_QUOTED_WIDTH = 72


class Missing(Enum):
    """What the parts of a line that were understood still lack."""

    TRIGGER = "when it happens"
    EFFECT = "what happens then"
    REST = "how the rest fits in"


class RuleError(Exception):
    """A rule that can't be accepted. Its text quotes the line and shows the fix."""

    def __init__(
        self,
        problem: str,
        at: Place,
        fix: str = "",
        *,
        meant: str | None = None,
        quotes_the_rule: bool = True,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.fix = fix
        self.meant = meant  # the word that a misspelling is nearest to
        self.quotes_the_rule = quotes_the_rule  # or the problem and its fix can be shown without spoiling it
        self.line, self.column = at
        self.source = ""
        self.quoted = ""
        self.others: list[RuleError] = []  # the bad lines after this one

    @property
    def offers(self) -> list[str]:
        """Whole lines that the fix suggests in place of this one. They are the ones that it indents."""
        return [line.strip() for line in self.fix.split("\n") if line.startswith("    ")]

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}"
        start = max(0, self.column - _QUOTED_WIDTH + 12)
        quoted = "".join(" " if is_hidden(char) else char for char in self.quoted)
        before = quoted[start : self.column - 1]
        indent = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in before)
        lines = [
            f"{self.source}, {place}: {self.problem}"
            if self.source
            else f"{place.capitalize()}: {self.problem}",
            f"    {quoted[start : start + _QUOTED_WIDTH]}".rstrip(),
            f"    {' ' * indent}^",
            self.fix,
        ]
        return "\n\n".join(["\n".join(filter(None, lines)), *map(str, self.others)])


def is_hidden(char: str) -> bool:
    """Control, bidirectional and zero-width characters, which must never reach a terminal."""
    return unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"}


def near_misses(word: str, known: Iterable[str]) -> list[str]:
    """The known words that this one could be a slip for, likeliest first."""
    from rapidfuzz.distance import OSA  # only mistakes pay for this import

    word = word.casefold()
    allowed = max(min(len(word) // 3, 3), len(word) > 1)
    distances = sorted((OSA.distance(word, other.casefold()), other) for other in known)
    return [other for distance, other in distances if distance <= allowed]


def near_miss(word: str, known: Iterable[str]) -> str | None:
    return next(iter(near_misses(word, known)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    nearest = near_miss(word, known)
    return f"Did you mean '{nearest}'?" if nearest else ""


def listed(items: Sequence[str], last: str = "or") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def unexpected(at: Place, word: str, expected: Sequence[str], nearest: str | None) -> RuleError:
    fix = f"Did you mean '{nearest}'?" if nearest else f"What can come here: {listed(expected)}."
    return RuleError(f"I don't understand '{word}' here.", at, fix, meant=nearest)


def in_the_way(at: Place, word: str, left_out: str, rest: str) -> RuleError:
    return RuleError(f"I don't understand '{word}' here.", at, f"Without '{left_out}', it says:\n    {rest}")


def not_understood(at: Place, word: str, parts: Sequence[str], missing: Missing, honour: str) -> RuleError:
    fix = _understood(parts, missing)
    if parts and missing is Missing.EFFECT:
        fix += '\nPut words to say in "quotes", and a gesture between *stars*.'
    if honour:
        fix += f"\nIf only people can judge it, write:\n    {honour}"
    return RuleError(f"I don't understand '{word}' here.", at, fix)


def half_a_rule(at: Place, parts: Sequence[str], missing: Missing) -> RuleError:
    return RuleError("I can't make a whole rule of this.", at, _understood(parts, missing))


def _understood(parts: Sequence[str], missing: Missing) -> str:
    if quoted := [f"'{part}'" for part in parts if part]:
        return f"I understood {listed(quoted, 'and')}, but not {missing.value}."
    return "A rule says when something happens and what follows, or what may be played or said."


def a_setting(at: Place, setting: str) -> RuleError:
    fix = f"Change it in the game's settings, or with: --set {setting}"
    return RuleError("This is a setting of the game, not a rule.", at, fix)


def too_wordy(at: Place, limit: int) -> RuleError:
    problem = f"This line is too long for everyday English: the limit is {limit} words."
    return RuleError(problem, at, "Split it into several lines, or write it in the plain form.")


def needs_quotes(at: Place, quoted: str) -> RuleError:
    return RuleError(
        "I can't tell what is to be said.", at, f"If it is these very words, write:\n    {quoted}"
    )


def loose_end(at: Place) -> RuleError:
    problem = "I can't tell whether the second 'if' belongs to the first sentence."
    return RuleError(problem, at, "Write each rule in full, on a line of its own.")


def unclear_exception(at: Place) -> RuleError:
    problem = "I can't tell whether the exception is to all of this, or only to its last part."
    return RuleError(problem, at, "Put it first, or give the last part a sentence of its own.")


def as_well_or_instead(at: Place) -> RuleError:
    problem = "I can't tell whether the second phrase takes the place of the first."
    return RuleError(problem, at, "End with 'instead', or with 'as well'.")


def two_readings(at: Place, readings: Sequence[str]) -> RuleError:
    choices = "\nor\n".join(f"    {reading}" for reading in readings)
    return RuleError("This can be read in more than one way.", at, f"Which do you mean?\n{choices}")


def unknown_name(at: Place, word: str, *, could_be_said: bool = False) -> RuleError:
    fix = f"To count something, first write: counter {word}"
    if could_be_said:
        fix = f"Words to say go in quotes. {fix}"
    return RuleError(f"I don't know '{word}'.", at, fix)


def unfinished(at: Place, expected: Sequence[str]) -> RuleError:
    return RuleError("The sentence stops too soon.", at, f"What can come here: {listed(expected)}.")


def unclosed_quote(at: Place) -> RuleError:
    return RuleError("This phrase has no closing quote.", at, 'Put a " after its last word.')


def unclosed_placeholder(at: Place) -> RuleError:
    return RuleError("This bracket has no partner.", at, "A placeholder looks like {card} or {hand size}.")


def hidden_character(at: Place, char: str) -> RuleError:
    return RuleError(
        f"There is an invisible character here (U+{ord(char):04X}).", at, "Delete it.", quotes_the_rule=False
    )


def too_large(at: Place, what: str, limit: int, unit: str = "") -> RuleError:
    return RuleError(
        f"This {what}.", at, f"The limit is {limit:,} {unit}".strip() + ".", quotes_the_rule=False
    )


def rule_or_comment(at: Place) -> RuleError:
    fix = "If it is a rule, take the '#' away. If it is a comment, start it with '# Note:'."
    return RuleError("This may be a numbered rule, but '#' starts a comment.", at, fix, quotes_the_rule=False)


def effect_without_when(at: Place) -> RuleError:
    return RuleError(
        "This doesn't say when it happens.", at, "Start with something like: when a 9 is played:"
    )


def when_without_effect(at: Place) -> RuleError:
    return RuleError(
        "This doesn't say what happens.", at, "After the colon, write an effect such as: reverse"
    )


def empty_rule(at: Place) -> RuleError:
    return RuleError("There is no rule here.", at, "A rule looks like: when a 9 is played: reverse")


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


def missing_colon(at: Place) -> RuleError:
    return RuleError("A colon is missing.", at, "Put ':' between the 'when' and what happens.")


def left_blank(at: Place, wanted: str) -> RuleError:
    return RuleError(f"This part is still blank: {wanted}.", at, "Fill it in, or take it out.")


def not_yet_defined(at: Place, name: str) -> RuleError:
    return RuleError(f"'{name}' has no meaning yet.", at, "Say what it is on a line above this one.")


def spell_without_start(at: Place) -> RuleError:
    return RuleError("This doesn't say when it starts.", at, "Add something like: after a 9 is played")


def not_a_holder(at: Place) -> RuleError:
    return RuleError("A title has to be won.", at, "Write something like: whoever last played a king")


def toll_without_leave(at: Place) -> RuleError:
    return RuleError(
        "Only leave to play a card can have a price.", at, 'Write: a 9 may be played by saying "please"'
    )
