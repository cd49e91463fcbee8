"""Brings a save of format 1 up to date. It works on the JSON, so it doesn't depend on today's classes."""

import json
import re
from collections.abc import Iterator

from mao.core.calls import Call
from mao.games import Game, RuleFile
from mao.saves.codec import Json, as_json, masked, unmasked
from rules_dsl import RuleError, read_back
from rules_dsl import tree as t
from rules_dsl.drafts.draft import without_blanks
from rules_dsl.reading import read_draft

# Format 1 left out any setting that was at its default. These were the defaults of its day.
_DEFAULTS = {
    "hand_size": "5",
    "decks": "1",
    "clock": "off",
    "timeout": "passes",
    "direction": "left",
    "new_rules": "none",
    "mystery": "0",
    "mystery_difficulty": "mixed",
    "enforcement": "referee",
    "calls": "named",
    "hand_limit": "20",
    "insist": "off",
    "point_of_order_ended_by": "anyone",
    "draw": "one",
    "play_after_drawing": "may",
    "which_after_drawing": "drawn",
    "play_after_paying": "off",
    "scoring": "wins",
    "target": "5",
    "ranks": "a 2 3 4 5 6 7 8 9 10 j q k",
    "jokers": "0",
    "most_players": "8",
    "begins": "at-the-deal",
    "opening": "ordinary",
    "group_effect": "last",
    "final_debt": "dealt",
    "card_values": "",
    "points_to": "losers",
    "at_target": "match-ends",
    "new_rules_need": "anything",
    "masquerade": "off",
    "last_hand": "off",
    "hands": "hidden",
    "speech": "typed",
    "last_call": "off",
    "insight": "off",
}
_REMARKS_THAT_BECAME_EVENTS = {
    "Point of Order: cards down.": "CardsDown",
    "The Point of Order is over.": "CardsUp",
    "The table agrees to take back the last move.": "TakenBack",
}


class Migration:
    """Upgrades the records of one format 1 save. Give it the setup first and the rules next: others refer to them."""

    def __init__(self) -> None:
        self._game = Game("", "", {}, ())
        # A duty is known by where it was written, and the plain form puts it somewhere else.
        self._origins: dict[str, str] = {}

    def upgraded(self, packed: bytes) -> bytes:
        """Convert one packed value to the current format. Raises `ValueError` or `RuleError`."""
        return masked(json.loads(unmasked(packed), object_hook=self._record))

    def _record(self, record: Json) -> Json:
        match record.get("$"):
            case "Game":
                files = record["files"]["tuple"]
                self._game = Game("", "", {}, tuple(RuleFile(file["source"], file["text"]) for file in files))
                record["files"] = {"tuple": [*map(self._in_plain_form, files)]}
                record["choices"] = as_json(_DEFAULTS | dict(record["choices"]["pairs"]))
            case "RuleFile" if record["number"]:
                return self._in_plain_form(record)
            case "Penalised" | "Offence":
                record["call"] = as_json(Call.worded(record["call"]))
            case "Remark" if record["text"] in _REMARKS_THAT_BECAME_EVENTS:
                return {"$": _REMARKS_THAT_BECAME_EVENTS[record["text"]]}
            case "Duty":
                record["origin"] = self._origins.get(record["origin"], record["origin"])
            case "Table":
                misses = record["misses"]["pairs"]
                record["misses"] = as_json(
                    {self._origins.get(origin, origin): times for origin, times in misses}
                )
        return record

    def _in_plain_form(self, file: Json) -> Json:
        # In format 1 every such line was a comment, even one that looks like a numbered rule.
        written = re.sub(r"(?m)^[ \t]*#.*", "", file["text"])
        try:
            plain = self._game.plain_text(written)
        except RuleError:
            # Format 1 took the likeliest reading of a line that today's reader would ask about.
            draft = read_draft(written, kinds=self._game.kinds).rule
            if not draft.sentences:
                raise
            whole = tuple(each for each in draft.sentences if not any(node.blank for node in t.walk(each)))
            likeliest = t.Rule(draft.name, whole or without_blanks(draft.sentences))
            return file | {"text": self._game.plain_text(read_back([likeliest]))}
        self._origins.update(zip(self._origins_in(file, written), self._origins_in(file, plain), strict=True))
        return file | {"text": plain}

    def _origins_in(self, file: Json, text: str) -> Iterator[str]:
        source = f"#{file['number']}" if file["number"] else file["source"]
        for node in t.walk(self._game.parse(text)):
            if isinstance(node, t.Say):
                yield f"{source}:{node.at.line}:{node.at.column}"
