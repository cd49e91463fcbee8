"""The parts of a line that are the author's own words: phrases, gestures, descriptions and asides."""

import re
from collections.abc import Iterator, Sequence

from rules_dsl.everyday import gestures, unquoted
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, OpenWord, Token, amount, stems
from rules_dsl.words import RANKS, stem

_LONGEST_PHRASE = 12  # in words
_LONGEST_GESTURE = 8
_LONGEST_TITLE = 5
# "[your name]" stands for other words, and only the author knows which.
_STAND_IN = re.compile(r"\[.*\]|<.*>|__")
_THREATENS = re.compile(r"(you|they) (get|take|draw|pick|must|have|got|are|will)\b")


# "Don't say sorry or you lose" bans one word, not two phrases.
_A_THREAT = stems("you they i we it its that there else get take draw lose be")
_STARTS_A_PHRASE = stems(
    "say saying shout yell scream call type announce declare exclaim whisper write sing chant spam tell wish word"
)
# Titles, descriptions and asides are left out of a rule's meaning, so they may hold none of these words.
_NOT_IN_AN_ASIDE = CARD_WORDS | stems(
    "if when unless except but only must or draw skip reverse play card turn penalty take swap"
)
_NOT_IN_A_TITLE = CARD_WORDS | stems(
    """if when whenever unless except only not no never on in at for after before during until while once first last
    next every each all you player dealer winner loser round turn card optional sometimes say
    two three four five six seven eight nine ten"""
)
_ENDS_A_TITLE = stems(
    """rule law clause bonus tax toll penalty mechanic lock combo limit cap effect ability power trigger restriction
    ban alert warning call callout check perk privilege curse decree protocol condition reward"""
)
_HARMLESS_IN_A_NAME = stems("card turn last no player")
_NOT_IN_A_DESCRIPTION = _NOT_IN_A_TITLE | stems("can may will everyone they he she play hand")
_AFTER_A_TITLE = ([":"], ["-"], ["—"], ["."], ["!"])
_SMALL_WORDS = ("a", "an", "the", "of", "and", "or", "to", "in", "on", "for", "with", "is", "rule", "&")
_LIMITS_A_RULE = stems("if when whenever unless except only until while during optional sometimes")
_NEEDS_A_MENTION = stems("dealer winner loser stack stacking stackable after before")
_JUST_CARDS = stems("card the a any all every of and or on")

_CONCEDES = ("if", "when", "though", "on", "with", "after", "for", "as", "in", "at", "while", "during", "to", "out", "off")
_MORE_THAN_A_CONCESSION = re.compile(
    r"\b(must|rules?|point|and (you|they|the)|or (you|they|else|draw|take|get|pick)|penalty|skips?|reverses?|wild)\b"
)
_ADDS_TO_A_RULE = re.compile(
    r"\b(turn|go|dr[ae]w\w*|pick\w*|take|get|say|said|else|other|yourself|yours|opening|first|start\w*|flip\w*"
    r"|turned|dealt|deal|owe|not (play|you|the one)\w*)\b"
)

_OF_ADDING_UP = stems(
    """a the any each every another one own their it its this that these they them he she you who whoever someone
    anyone next following last first second third player person people victim card draw drawn drawing pick take
    taking get play played playing put lay add added adding stack stacked stacking stackable pile piling build grow
    increase increasing rise accumulate accumulating cumulative total amount number count penalty whole lot all full
    up on top of to by for from in row at with so forth etc and or but unless if until when which case where is be
    being been has can may could must will does not go keep going pass passed passing along make making making more
    extra too again time instead chain continue carry over round down line bigger higher raise raising unable
    combined together there no everything sum running other . ; : + ' """
)
_BEFORE_A_RANK = stems("a another each every any own second third next the per")
_WHOEVER_CANNOT = re.compile(r"\b(until|whoever|who|if|that)( \w+){0,4} not?$")
_ADDS_UP = re.compile(
    r"\b(stack\w*|add(s|ed|ing)?|accumulat\w+|cumulative|total|(pil|build|go)\w* up|grows?|increas\w+)\b"
)
_ANSWERS = re.compile(r"\b(unless|can|may|or|if)\b.* (play|put|lay|has)")


def _outside_a_phrase(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. The "sorry" of "no 7s, sorry" is a remark, but that of "say im sorry" is not."""
    for token in reversed(line.tokens[:at]):
        if token.stem in _STARTS_A_PHRASE:
            return
        if token.word.quoted or token.spelling in ("when", "whenever", "if", "*"):
            break
    yield at, ""


def _quotation(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].word
    if word.quoted and not word.text.startswith("*") and not _STAND_IN.search(word.text):
        yield at + 1, f'"{word.text.rstrip(",. ")}"'


def _loose_words(line: Line, at: int) -> Iterator[Found]:
    """A phrase without quotes. Filler at either end is part of it: "pretty please"."""
    if at and _is_spoken_filler(line, at - 1):
        return
    for end in range(at + 1, min(at + _LONGEST_PHRASE, len(line.tokens)) + 1):
        tokens, after = line.tokens[at:end], line.tokens[end : end + 1]
        if tokens[-1].word.quoted or (tokens[-1].is_a_connective and end > at + 1):
            return
        cut_short = any(each.word == tokens[-1].word for each in after) or _is_spoken_filler(line, end)
        phrase = line.as_typed(at, end)
        if not cut_short and unquoted.is_literal(phrase, line.names):
            yield end, f'"{phrase}"'


def _is_spoken_filler(line: Line, at: int) -> bool:
    return any(
        token.filler == 1
        and token.spelling.isalpha()
        and not unquoted.is_an_aside(line.spellings(0, at), line.spellings(at, at + 2))
        for token in line.tokens[at : at + 1]
    )


def _loose_mention(line: Line, at: int) -> Iterator[Found]:
    before, first = line.spellings(max(0, at - 1), at), line.tokens[at].stem
    if before not in (["or"], ["and"]) or first not in _A_THREAT:
        for end, phrase in _loose_words(line, at):
            # The "u" of "if u say lol u get a penalty" starts the threat.
            runs_on = _THREATENS.match(" ".join(line.spellings(end - 1, end + 1)))
            runs_on = runs_on or (end > at + 1 and unquoted.stresses_a_ban(line.spellings(end - 2, end)))
            if not runs_on and not unquoted.is_a_topic(phrase.strip('"')):
                yield end, phrase


def _description(line: Line, at: int) -> Iterator[Found]:
    """The "show respect" of "show respect by typing *bows*", if it asks for nothing that the game can do."""
    for end in range(at + 1, min(at + _LONGEST_GESTURE, len(line.tokens)) + 1):
        words = line.spellings(at, end)
        if (
            all(words)
            and _NOT_IN_A_DESCRIPTION.isdisjoint(map(stem, words))
            and unquoted.is_literal(" ".join(["just", *words]), line.names)
        ):
            yield end, ""


def _aside(line: Line, at: int) -> Iterator[Found]:
    """The "it's rude" of "because it's rude": the rest of the line, if it says nothing of the game."""
    words = [word for word in line.spellings(at, len(line.tokens)) if word != "."]
    if all(words) and _NOT_IN_AN_ASIDE.isdisjoint(map(stem, words)):
        yield len(line.tokens), ""


def _one_word(line: Line, at: int) -> Iterator[Found]:
    if line.tokens[at].spelling.isalnum() and not line.tokens[at].is_a_connective:
        yield at + 1, f'"{line.tokens[at].word.text}"'


def _alternative(line: Line, at: int) -> Iterator[Found]:
    """One of the words in "say John or Paul or George"."""
    token = line.tokens[at]
    if token.stem not in _A_THREAT | gestures.VERBS.keys() and unquoted.is_literal(f"just {token.spelling}", line.names):
        yield from _one_word(line, at)


def _exclamation(line: Line, at: int) -> Iterator[Found]:
    """The "bruh" of "bruh is banned", which could ban nothing but the word. "Food is banned" could."""
    if unquoted.is_only_a_word(line.tokens[at].spelling):
        yield from _one_word(line, at)


def _starred(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].word
    if word.quoted and (inside := re.fullmatch(r"\*([\w' -]*\w[\w' -]*)\*\W*", word.text)):
        yield at + 1, f'"{gestures.bare(inside[1].casefold().split())}"'
    elif word.spelling == "*" and "*" in (rest := line.spellings(at + 1, at + 2 + _LONGEST_GESTURE)):
        length = rest.index("*")
        if length and all(rest[:length]):
            words = line.as_typed(at + 1, at + 1 + length).casefold().split()
            yield at + length + 2, f'"{gestures.bare(words)}"'


def _motion(line: Line, at: int) -> Iterator[Found]:
    if line.spellings(at, at + 3) == ["hits", "the", "table"]:
        return  # as a card does
    for end in range(at + 1, min(at + _LONGEST_GESTURE, len(line.tokens)) + 1):
        if gesture := gestures.recognise(line.spellings(at, end)):
            yield end, f'"{gesture}"'


def _title(line: Line, at: int) -> Iterator[Found]:
    """The "Combo" of "Combo: if...". Words that could limit the rule are no title."""
    if line.tokens[at].word.quoted:
        yield at + 1, f'rule "{line.tokens[at].word.text}"'
    for end, token in enumerate(line.tokens[at : at + _LONGEST_TITLE], at + 1):
        if not token.spelling.isalpha() and (token.spelling != "-" or end == at + 1):
            return
        stems = {each.stem for each in line.tokens[at:end]}
        if token.stem in _ENDS_A_TITLE:
            # "Spade tax" limits nothing if the rule goes on to speak of spades.
            stems -= _HARMLESS_IN_A_NAME | (CARD_WORDS & {each.stem for each in line.tokens[end:]})
        is_a_preamble = token.stem == "rule" and line.spellings(at, end - 1) in (
            [],
            ["new"],
            ["house"],
            ["my"],
        )
        if stems.isdisjoint(_NOT_IN_A_TITLE) and not is_a_preamble and token.spelling != "-":
            yield end, f'rule "{line.as_typed(at, end)}"'


def _free_title(line: Line, at: int) -> Iterator[Found]:
    """A name that speaks of cards or of play, with the mark after it: "Lucky Sevens:", "Last Call -"."""
    ends = (end for end in range(at + 1, at + _LONGEST_TITLE + 2) if line.spellings(end, end + 1) in _AFTER_A_TITLE)
    for end in ends:
        title, body = line.tokens[at:end], line.tokens[end + 1 :]
        name = line.as_typed(at, end)
        if title[0].word.quoted and len(title) == 1:
            yield end + 1, f'rule "{name}"'
        if not re.fullmatch(r"\w[\w' !,&-]*", name) or any(token.word.quoted for token in title):
            return
        in_capitals = all(word[0].isupper() or word in _SMALL_WORDS for word in name.split()) and not name.isupper()
        said, told = _topics(title), _topics(body)
        limits = (said & _LIMITS_A_RULE) | ((said & _NEEDS_A_MENTION) - told)
        # "Spade tax: draw a card for every 9" may be about the 9 of spades alone.
        cards = said & CARD_WORDS
        if cards - told and not (in_capitals and told & CARD_WORDS and said - CARD_WORDS - _JUST_CARDS):
            limits |= cards
        is_marked = line.tokens[end].spelling == ":" or (in_capitals and line.tokens[end].word.at != title[-1].word.end)
        is_named = line.tokens[end].spelling in ".!" and in_capitals or "rule" in said
        if not limits and (is_marked or is_named or (line.tokens[end].spelling in "-—" and not cards and len(title) < 4 and line.tokens[end].word.at != title[-1].word.end)):
            yield end + 1, f'rule "{name}"'


def _topics(tokens: Sequence[Token]) -> set[str]:
    """Stems, with "sevens" and "7s" alike."""
    return {str(amount(token.stem) or token.stem) for token in tokens}


def _conceded(line: Line, at: int) -> Iterator[Found]:
    """What follows "even". A ban holds whatever that is, but it may add to another rule: "even out of turn"."""
    if line.tokens[at].spelling not in _CONCEDES:
        return
    for end in range(at + 2, min(at + _LONGEST_PHRASE, len(line.tokens)) + 1):
        last, words = line.tokens[end - 1], " ".join(line.spellings(at, end))
        if last.is_a_connective or not last.spelling.isalnum() or _MORE_THAN_A_CONCESSION.search(words):
            return
        yield end, "ban" if _ADDS_TO_A_RULE.search(words) else ""


def _adding_up(line: Line, at: int) -> Iterator[Found]:
    """Any account of how draws pile up. It gives "+" if a word says that they do, and the numbers in it."""
    noted: list[str] = []
    for end, token in enumerate(line.tokens[at:], at + 1):
        words = " ".join(line.spellings(at, end))
        number = amount(token.stem) if token.spelling != "one" else None
        rank = RANKS.index(token.stem) if token.stem in RANKS else number
        if rank is not None:
            is_a_card = number is None or token.stem != token.spelling or line.tokens[end - 2].stem in _BEFORE_A_RANK
            noted.append(f"a{rank}" if is_a_card else str(number))
        elif token.spelling in ("not", "no") and not _WHOEVER_CANNOT.search(words):
            return
        elif token.spelling not in _OF_ADDING_UP and token.stem not in _OF_ADDING_UP and not token.filler:
            return
        if _ADDS_UP.search(words):
            yield end, " ".join(("+", *noted))
        elif _ANSWERS.search(words):
            yield end, " ".join(noted)


FREE_WORDS: dict[str, OpenWord] = {
    "outside a phrase": _outside_a_phrase,
    "quotation": _quotation,
    "loose words": _loose_words,
    "loose mention": _loose_mention,
    "description": _description,
    "aside": _aside,
    "one word": _one_word,
    "alternative": _alternative,
    "exclamation": _exclamation,
    "starred": _starred,
    "motion": _motion,
    "title": _title,
    "free title": _free_title,
    "conceded": _conceded,
    "adding up": _adding_up,
}
