"""Speech that is not allowed."""

import re
from collections.abc import Container, Sequence
from typing import assert_never

from mao.core.calls import Call, CallKind
from mao.core.speech import Speech, words_of
from mao.core.speech.line import OWED
from mao.core.table import DEAL, Offence
from mao.games.word_lists import listed_words
from mao.referee.judging import Judging
from mao.rulebook.context import Context, Failure
from rules_dsl.words import Conduct

_RULES = frozenset(("rule", "rules"))
_CONTRACTION = re.compile(r"(?i)\b\w+['’](?:ll|re)\b")


def broken_bans(
    judging: Judging, seat: int, speech: Speech, lifted: Container[tuple[str, ...]], *, may_talk: bool
) -> list[Offence]:
    """Return an offence for each ban that a line breaks. Where two ban the same thing, the newer one's price holds.

    `lifted` holds the words of each phrase that this player owed.
    """
    if speech.is_all_owed:
        return []
    context = Context.of_top_card(judging.table, seat)
    context.speech = speech
    broken: dict[object, Offence] = {}
    for clause in judging.rules.bans:
        ban = clause.gives
        try:
            text = ban.phrase(context).text
            if text and words_of(text) in lifted:
                continue
            call = _call_for(ban.conduct, text, speech, judging.table.names, may_talk=may_talk)
            if call and clause.applies(context):
                broken[ban.conduct, words_of(text)] = Offence(seat, call, ban.price(context), clause.rule)
        except Failure:
            continue
    return list(broken.values())


def talking_is_allowed(judging: Judging, seat: int) -> bool:
    table = judging.table
    if table.stage is DEAL or table.point_of_order is not None:
        return True
    context = Context.of_top_card(table, seat)
    return not any(
        clause.gives.conduct is Conduct.TALK and clause.applies(context) for clause in judging.rules.bans
    )


def _call_for(
    conduct: Conduct, phrase: str, speech: Speech, names: Sequence[str], *, may_talk: bool
) -> Call | None:
    """Return the call for a line that is guilty of this conduct, or None."""
    match conduct:
        case Conduct.SAY:
            kind, guilty = CallKind.BANNED_PHRASE, speech.said.has(phrase) or speech.done.has(phrase)
        case Conduct.TALK:
            kind, guilty = CallKind.TALKING, not may_talk and bool(speech.said.loose or speech.done.loose)
        case Conduct.ASK_QUESTIONS:
            kind, guilty = CallKind.QUESTION, speech.is_question
        case Conduct.SWEAR:
            oaths = _unowed(speech, listed_words("swearing"))
            # Neither "he'll" nor a player called Dick is swearing.
            innocent = words_of(" ".join((*_CONTRACTION.findall(speech.text), *names))) if oaths else ()
            kind, guilty = CallKind.SWEARING, bool(oaths.difference(innocent))
        case Conduct.ASK_ABOUT_THE_RULES:
            asking = speech.is_question and _unowed(speech, listed_words("asking"))
            kind, guilty = CallKind.ASKING_ABOUT_RULES, bool(asking or _unowed(speech, _RULES))
        case Conduct.SAY_A_NAME:
            said = (name for name in names if speech.said.has(name) or speech.said.has(f"{name}'s"))
            phrase = next(said, "")
            kind, guilty = CallKind.BANNED_PHRASE, bool(phrase)
        case _:
            assert_never(conduct)
    return Call(kind, phrase) if guilty else None


def _unowed(speech: Speech, among: frozenset[str]) -> set[str]:
    """Return those of these words that were said or acted without being owed."""
    said, done = speech.said, speech.done
    words, claims = said.words + done.words, said.claims + done.claims
    return {word for place, word in enumerate(words) if word in among and claims[place] != OWED}
