"""Speech that is not allowed."""

import re
from collections.abc import Container, Sequence

from mao.files import read_text
from mao.games.layers import DATA
from mao.referee.moment import Failure, Moment
from mao.referee.round import Round
from mao.speech import Speech, words_of
from mao.speech.line import OWED
from mao.table import DEAL, Offence

TALKING = "Talking"
_CONTRACTION = re.compile(r"(?i)\b\w+['’](?:ll|re)\b")
_CALLS = {
    "talk": TALKING,
    "swear": "Swearing",
    "ask questions": "Asking a question",
    "ask about the rules": "Asking about the rules",
}


def _word_list(name: str) -> frozenset[str]:
    lines = read_text(DATA / "words" / f"{name}.txt").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


_SWEARING, _ASKING = _word_list("swearing"), _word_list("asking")


def broken_bans(
    round_: Round, seat: int, speech: Speech, lifted: Container[tuple[str, ...]], *, may_talk: bool
) -> list[Offence]:
    """Each ban once a line. Where two ban the same thing, the newer one's price holds.

    `lifted` holds the words of each phrase that this player owed.
    """
    moment = Moment.aside(round_.table, seat)
    moment.speech = speech
    broken: dict[object, Offence] = {}
    for clause in round_.rules.bans:
        conduct, phrase, fine = clause.gives
        try:
            if phrase is None:
                key, call = conduct, _CALLS[conduct]
                heard = _heard(conduct, speech, round_.table.names, may_talk=may_talk)
            else:
                text = phrase(moment).text
                key, call = words_of(text), f"Saying '{text}'"
                heard = key not in lifted and (speech.said.has(text) or speech.done.has(text))
            if heard and clause.applies(moment):
                broken[key] = Offence(seat, call, fine(moment), clause.rule)
        except Failure:
            continue
    return list(broken.values())


def talking_is_allowed(round_: Round, seat: int) -> bool:
    table = round_.table
    if table.stage is DEAL or table.point_of_order is not None:
        return True
    moment = Moment.aside(table, seat)
    return not any(clause.gives[0] == "talk" and clause.applies(moment) for clause in round_.rules.bans)


def _heard(conduct: str, speech: Speech, names: Sequence[str], *, may_talk: bool) -> bool:
    if conduct == "talk":
        return not may_talk and bool(speech.said.loose or speech.done.loose)
    if conduct == "ask questions":
        return speech.is_question
    runs = (speech.said, speech.done)
    words = {word for run in runs for word, claim in zip(run.words, run.claims, strict=True) if claim != OWED}
    if conduct == "swear":
        # Neither "he'll" nor a player called Dick is swearing.
        innocent = words_of(" ".join((*_CONTRACTION.findall(speech.text), *names)))
        return not words.difference(innocent).isdisjoint(_SWEARING)
    return not words.isdisjoint(("rule", "rules")) or (speech.is_question and not words.isdisjoint(_ASKING))
