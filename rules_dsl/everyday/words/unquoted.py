"""Judges whether words without quotes can be trusted to be the very words that are to be said.

In "say all hail" they can. In "say the name of a fruit" and "say hello unless it is red" they can't, and it
is better to ask for quotes than to make the table chant half a sentence.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules_dsl import errors
from rules_dsl.lexicon import Names


def _any_of(words: str) -> str:
    """Return a pattern for any one of these. An underscore joins the words of a longer one."""
    return rf"(?:{'|'.join(word.replace('_', ' ') for word in words.split())})\b"


# Remarks about the rule, which end a phrase instead of being part of it.
_ASIDES = re.compile(
    _any_of(
        """immediately instantly automatically quickly promptly forthwith verbally also then
        lol lmao lmfao btw ngl tbh imo smh obviously obv obvs basically literally officially definitely
        i_guess i_reckon really_(?:loud|quick|fast|slow|quiet)\\w*"""
    )
)

_DETERMINER = _any_of(r"an? the every each any another your ur that \d+")
_STARTS_A_CLAUSE = _any_of(
    """if when whenever whoever unless except until till while after before once or and n but otherwise else because
    cuz since provided as_long_as as_soon_as every_?(?:single_)?time each_time any_?time instead without
    only_on like_you first$"""
)
_IS_ANOTHER_EFFECT = _any_of(
    r"""must gotta ha(?:ve|s)_to needs?_to should says? draws? picks?_up skips? skipped reverses? swaps? penalty
    everyone_else direction (?:go|goes|play|plays)_again (?:take|get)s?_(?:\d+|one|two|three|a_card|another)
    (?:lose|miss)\w*_\w+_turn"""
)
_IS_A_REMARK = _any_of(
    """anymore any_more ever_again at_all from_now_on no_exceptions no_matter sorry_not_sorry straight_away right_away
    at_once as_well deal_with_it if_you_please (?:is|its)_(?:banned|forbidden|prohibited|illegal|not_allowed)"""
)
_SAYS_HOW = _any_of(
    """twice thrice times(?!_up) x\\d+ backwards? aloud loud chat accent voice language caps per within
    seconds? french spanish german italian japanese latin english rhym\\w+ followed_by plus in_reverse"""
)
_NAMES_SOMETHING = _any_of(
    """names? suits? colou?rs? numbers? values? ranks? words? phrases? previous players? persons? something
    anything nothing whatever how_many how_much favou?rite random total sum letters? whose which"""
)
_TELLS_OF_THE_GAME = _any_of(
    """(?:this|that|next|each|every|same|following)_(?:turn|time|round|hand|game|go|card) in_a_row in_hand
    the_(?:table|pile|deck|stock|dealer|rest|others|group|room) out_of_turn mid_?game for_(?:the_)?game
    (?:everyone|everybody|nobody|no_one|someone|somebody)_\\w+ (?:mon|tues|wednes|thurs|fri|satur|sun)days
    sometimes usually maybe optional\\w* mandatory required apart_from other_than besides excluding regardless
    (?:cant|cannot|dont)_(?:play|put|lay) (?:is|are|r)_wild (?:lose|get|win|score)s?_\\w+_points?"""
)
_A_MANNER = _any_of(
    """fast quick slow loud louder asap beforehand afterwards? together straight_after right_after next tho though
    only not an? the right_now from_memory (?:standing|sitting)(?:_up|_down)? (?<!a\\s)(?:clap|knock|nod|wink|salute)s?
    (?:by|using)_\\w+ing.* (?:under|through|behind|using)_(?:your|ur|their).* no_cap etc
    with_(?:feeling|gusto|passion|pride|style|enthusiasm|attitude|emotion|conviction|confidence)"""
)
# A greeting or a cry is a whole phrase, so a preposition after it starts something else.
_COMPLETE = _any_of(
    """hi hello hey bye goodbye sorry oops ouch ow wow yay boo moo meow woof quack oink snap bingo uno mao
    bruh sheesh yeet oof gg yes no please cheers hooray boom"""
)
_SLANG = _any_of(
    """bro bruv lol lmao omg wtf rip ok okay yeah yep yup nah nope um+ uh+ er+m? hm+ ugh meh yo sus slay cringe rizz
    skibidi bet cap lit yolo ez noob dang damn darn whatever literally actually basically like thanks nice cool"""
)
_PREPOSITION = _any_of("on in at with for from by like as during towards? over under too again back instead")
_LEADS_UP_TO_OK = _any_of(
    """is are am be im its thats youre were all damn darn yeah oh turn go keep not too quite just so very you me it to
    the my your a left or ok okay right mr feel feels sounds"""
)
_CARDS = "red black odd even face hearts? spades? clubs? diamonds? aces? jacks? queens? kings? [0-9]+s?"
_DESCRIBES = re.compile(
    "|".join(
        (
            # It starts like a description: "say an animal", "say it again", "say what you played".
            rf"^{_any_of('an? any some one_of out with in to and or if when either that_(?:you|they|it) them')}",
            r"^(?:it|this|that|so)(?: again)?$|^what \w+ (?:it|you|they) |^\d+ \w+s$",
            rf"^(?:what|who|where|why|whether) {_any_of('you they the card it played')}",
            rf"^{_any_of('the your ur their his her its that this')}.*\bcards?\b",
            # "The king is dead" is a phrase, but "the alphabet" and "your age" stand for one.
            rf"^{_any_of('the your their his her')}(?!.*\b{_any_of('is are has have was will')})"
            rf"(?! {_any_of('majesty highness honou?r grace turn move go welcome end loss')}$)",
        )
    )
)
_DOUBTS = re.compile(
    "|".join(
        (
            rf"\s(?:{_STARTS_A_CLAUSE}|{_IS_ANOTHER_EFFECT}|{_IS_A_REMARK}|{_ASIDES.pattern})",
            rf"\b(?:{_SAYS_HOW}|{_NAMES_SOMETHING})",
            rf"\s(?:{_TELLS_OF_THE_GAME}|(?<!knock ){_A_MANNER}$)|^{_COMPLETE} {_PREPOSITION}|\w ?[💀😂😭🤣]",
            # "That's right" and "I'm ok" are phrases, but "hello right" and "hello ok" end in a remark.
            rf"(?:^|\s)(?!{_LEADS_UP_TO_OK})\w+ (?:right|ok|okay)$",
            _DESCRIBES.pattern,
            # It ends by saying when, to whom or how: "on a king", "to the dealer", "quietly".
            rf"\s(?:(?:on|for|with|at|as|like|upon|during) {_DETERMINER}|in (?:an?|any|your|another)\b)",
            rf"\s(?:on|for|with) {_any_of('red black odd even face hearts? spades? clubs? diamonds? aces jacks')}",
            rf"\s(?:on|for|with) {_any_of('queens kings [0-9]+s')}",
            rf"\son top of (?:an? |the |any )?{_any_of(_CARDS)}",
            rf"\s{_any_of('they he she')}(?: {_any_of('get take draw have has')})?$",
            rf"\sto {_any_of('the your ur their them him her every.+ each all next some.+ any.+')}",
            rf"\b{_any_of('hi hello sorry thanks thank_you bye goodbye')} to\b",
            rf"\s(?!{_any_of('lovely holy moly really silly jolly fly family belly jelly ugly only')})\w+ly$",
        )
    )
)
# Courtesies that people add to a rule, and that can also end a phrase: "say hello for real".
_MAY_BE_A_TAIL = re.compile(
    _any_of(
        """for_real for_sure you_know either too again ever anyway innit mate man dude bro bruh fam guys folks lads
        haha hehe xd fr omg please pls plz thanks now maybe probably perhaps i_think i_bet"""
    )
    + "$"
)
_LEADS_UP_TO_A_TAIL = _any_of("u pretty more same not never no yes here try hello_there oh best_\\w+ thanks")
_FORBIDS = frozenset(("no", "not", "never", "nobody", "banned", "forbidden", "ban", "stop"))
_MAY_BE_SAID = ("ever", "either", "too", "right", "ok", "okay")
# Letters, emoji, spaces, and hyphens inside a word. Other punctuation may start a new clause.
_WORDS_ONLY = re.compile(
    r"(?:[\w' \u0300-\u1fff\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]|(?<=\w)-(?=\w)|#(?=\d))+"
)


@lru_cache(maxsize=5_000)
def is_literal(phrase: str, names: Names) -> bool:
    words = phrase.casefold().replace("'", "")
    return (
        bool(_WORDS_ONLY.fullmatch(phrase))
        and not _DOUBTS.search(words)
        and not (names.memory and any(errors.near_miss(word, names.memory) for word in words.split()))
    )


def may_be_literal(phrase: str) -> bool:
    """Whether doubtful words are worth offering as a phrase, since they don't describe one or say how to speak."""
    words = phrase.casefold().replace("'", "")
    says_how = re.search(rf"\b(?:{_SAYS_HOW}|{_NAMES_SOMETHING}|(?<=\s){_A_MANNER}$|\w\w\w\wly$)", words)
    return not (_DESCRIBES.search(words) or says_how)


def without_its_tail(words: Sequence[str]) -> int | None:
    """Return how many of a phrase's words are left without a last courtesy, which may or may not be said."""
    for end in range(1, len(words)):
        is_needed = re.fullmatch(f"{_LEADS_UP_TO_OK}|{_LEADS_UP_TO_A_TAIL}", words[end - 1])
        is_a_tail = _MAY_BE_A_TAIL.match(" ".join(words[end:])) or words[end].startswith("#")
        if is_a_tail and not is_needed and words[end] != words[end - 1]:
            return end
    return None


def is_an_aside(before: Sequence[str], words: Sequence[str]) -> bool:
    """Whether these words start a remark about the rule, which ends a phrase instead of being part of it."""
    # The "ever" of "no saying sorry ever" is not banned, but that of "best day ever" is said.
    is_a_ban = not _FORBIDS.isdisjoint(before[:-1])
    stresses_a_ban = is_a_ban and words[0] in ("ever", "either") and before[-1] not in ("never", "for", "me")
    return stresses_a_ban or bool(_ASIDES.match(" ".join(words)))


def is_a_tag(word: str) -> bool:
    return word in (*_MAY_BE_SAID, "though", "EVEN")


def is_only_a_word(word: str) -> bool:
    return bool(re.fullmatch(f"{_COMPLETE}|{_SLANG}", word)) and word not in ("no", "please", "snap")


def is_a_topic(phrase: str) -> bool:
    """ "Don't say animals" bans more than the word "animals"."""
    return bool(re.search(r"(?i)(?<!\bthank)(?<!\boop)(?<!\bye)(?<!\bcheer)(?<![su'])s$", phrase))
