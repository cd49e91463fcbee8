"""The rules about how phrases are put: words that go by another name."""

import re

from mao.core.speech import Phrase
from mao.core.table import Duty
from mao.referee.judging import Judging
from mao.rulebook.context import Context


def renamed(judging: Judging, seat: int, text: str) -> str:
    for clause in judging.rules.renamings:
        if clause.applies(Context.of_top_card(judging.table, seat)):
            old, new = clause.gives
            text = re.sub(rf"(?i)(?<!\w){re.escape(old)}(?!\w)", new.replace("\\", r"\\"), text)
    return text


def as_owed(judging: Judging, duty: Duty) -> Duty:
    if not judging.rules.renamings:
        return duty
    phrases = [
        Phrase(tuple((renamed(judging, duty.seat, piece), times) for piece, times in phrase.pieces))
        for phrase in duty.phrases
    ]
    return duty._replace(phrases=tuple(phrases))
