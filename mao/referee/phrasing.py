"""The rules about how phrases are put: words that go by another name."""

import re

from mao.referee.moment import Moment
from mao.referee.round import Round
from mao.speech import Phrase
from mao.table import Duty


def renamed(round_: Round, seat: int, text: str) -> str:
    for clause in round_.rules.on("renaming"):
        if clause.applies(Moment.aside(round_.table, seat)):
            old, new = clause.gives
            text = re.sub(rf"(?i)(?<!\w){re.escape(old)}(?!\w)", new.replace("\\", r"\\"), text)
    return text


def as_owed(round_: Round, duty: Duty) -> Duty:
    if not round_.rules.on("renaming"):
        return duty
    phrases = [
        Phrase(tuple((renamed(round_, duty.seat, piece), times) for piece, times in phrase.pieces))
        for phrase in duty.phrases
    ]
    return duty._replace(phrases=tuple(phrases))
