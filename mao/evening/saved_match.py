"""A match together with its save."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Self

from mao.bots import Roster
from mao.core.events import Event, HandOver
from mao.errors import MaoError
from mao.evening.added_rules import AddedRules
from mao.match import Match, changes
from mao.referee import Referee
from mao.rulebook import Rulebook
from mao.saves.file import SaveFile
from mao.saves.folder import new_save
from mao.saves.records import Ledger, Setup, Snapshot, StoryEntry


class SavedMatch:
    """A match, its bots and its ledger, which `keep` writes to the save and `resume` reads back."""

    def __init__(self, match: Match, bots: dict[int, str], save: SaveFile | None = None) -> None:
        self.match = match
        self.bots = bots
        self.roster = Roster(match, bots)
        self.save = save
        self.ledger = Ledger()
        self.notes: dict[int, list[str]] = {}
        self.added = AddedRules(self)
        self.resumed = False
        self.with_phones = False
        self._story: list[StoryEntry] = []
        # The hands up to this one are still packed. Few evenings need them, so they are unpacked on demand.
        self._unread_hands = 0

    @classmethod
    def start(
        cls,
        setup: Setup,
        rules: Sequence[str] = (),
        authors: Sequence[int | None] = (),
        ledger: Ledger | None = None,
    ) -> Self:
        """Begin a match with these added rules, and make its save."""
        match = Match(setup.game.for_seed(setup.seed).self_contained(), setup.names, seed=setup.seed)
        for text, author in zip_longest(rules, authors):
            match.add_rule(match.game.plain_text(text), author)
        host = cls(match, setup.bots, SaveFile(new_save()))
        host.ledger = ledger or host.ledger
        host.keep(setup=host.setup, rules=match.rules.added, notes={}, caught={}, bots=None)
        return host

    @classmethod
    def resume(cls, path: Path, *, to_play: bool = True) -> Self:
        """Open a save. Nothing is judged again, since it holds the table as it stood."""
        save = SaveFile.open(path, to_play=to_play)
        with save.reading():
            setup: Setup = save.part("setup")
            snapshot: Snapshot = save.part("snapshot")
            match = Match(setup.game, setup.names, seed=setup.seed, standing=snapshot.standing)
            match.rules = Rulebook(setup.game, save.part("rules"))
            match.before_last_move = snapshot.before_last_move
            match.caught_before.update(save.part("caught"))
            host = cls(match, setup.bots, save)
            host.ledger, host.notes, host.resumed = snapshot.ledger, save.part("notes"), True
            if table := snapshot.table:
                added = host.added.in_hand(table.number)[: snapshot.rules_in_force]
                added = changes.reworded(added, host.ledger.dropped, "")
                rules = match.rules if added == match.rules.added else Rulebook(setup.game, added)
                match.referee = Referee(rules, table)
            host.with_phones = save.has("phones") and bool(save.part("phones")["tokens"])
            host._story = save.story(match.hands_dealt, match.hands_dealt)
            match.log = [event for entry in host._story for event in entry.events]
            host._unread_hands = max(match.hands_dealt - 1, 0)
        # What the bots can't recall, they learn again.
        with suppress(MaoError, ValueError, LookupError, TypeError):
            host.roster.restore(json.loads(save.part("bots")))
        return host

    @property
    def trouble(self) -> str | None:
        """Why the match is not being saved, if it isn't."""
        return self.save.trouble if self.save else None

    def add_note(self, seat: int, text: str) -> None:
        self.notes.setdefault(seat, []).append(text)
        self.keep(notes=self.notes)

    def remove_note(self, seat: int, text: str) -> None:
        self.notes[seat].remove(text)
        self.keep(notes=self.notes)

    @property
    def setup(self) -> Setup:
        return Setup(self.match.game, self.match.names, self.bots, self.match.seed)

    def story(self) -> list[StoryEntry]:
        """Return every step of the match so far."""
        if self._unread_hands and self.save:
            with self.save.reading():
                self._story[:0] = self.save.story(1, self._unread_hands)
            self._unread_hands = 0
        return self._story

    def winners(self) -> dict[int, int | None]:
        """Map the number of each hand that has ended to its winner."""
        story = ((entry.hand, event) for entry in self.story() for event in entry.events)
        return {hand: event.winner for hand, event in story if isinstance(event, HandOver)}

    def keep(self, *entries: StoryEntry, **parts: object) -> None:
        """Save the present state, with any new steps of the story and any parts that have changed."""
        self._story += entries
        if self.save:
            match, referee = self.match, self.match.referee
            table, in_force = (referee.table, len(referee.rules.added)) if referee else (None, 0)
            snapshot = Snapshot(table, match.standing, match.before_last_move, self.ledger, in_force)
            self.save.write({"snapshot": snapshot, **parts}, [(entry.hand, entry) for entry in entries])

    def forget_hand(self) -> None:
        """Drop the story of the hand in play, which is about to be dealt again."""
        self._story = [entry for entry in self._story if entry.hand != self.match.hands_dealt]
        if self.save:
            self.save.forget_hand(self.match.hands_dealt)

    def close(self) -> None:
        self.with_phones = False
        if self.save:
            self.save.close()

    def entry(self, events: list[Event], seat: int | None = None, line: str = "") -> StoryEntry:
        """Make a step of the story, from a move's line and the events that it led to."""
        table = self.match.current.table
        return StoryEntry(table.number, events.copy(), tuple(map(len, table.hands)), seat, line)
