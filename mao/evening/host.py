"""Runs the hands of a match, and saves every move before its result is shown."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mao.bots import Roster
from mao.core.events import Event, Remark
from mao.core.moves import Move, Verb, written
from mao.errors import MaoError, Refused
from mao.match import Match, scoring
from mao.referee import Referee
from mao.referee.moves.opening import deal
from mao.rulebook import Rulebook
from mao.saves.file import SaveFile
from mao.saves.folder import new_save
from mao.saves.records import Ledger, Setup, Snapshot, StoryEntry

HANDS_IN_THE_SCORE_TABLE = 6
LONGEST_NOTE = 300


class Host:
    def __init__(self, match: Match, bots: dict[int, str], save: SaveFile | None = None) -> None:
        self.match = match
        self.bots = bots
        self.humans = [seat for seat in range(len(match.names)) if seat not in bots]
        self.roster = Roster(match, bots)
        self.save = save
        self.ledger = Ledger()
        self.notes: dict[int, list[str]] = {}
        self._story: list[StoryEntry] = []
        # The hands up to this one are still packed. Few evenings need them, so they are unpacked on demand.
        self._unread_hands = 0

    @classmethod
    def start(cls, setup: Setup, rules: Iterable[str] = ()) -> "Host":
        match = Match(setup.game.standing_alone(), setup.names, seed=setup.seed)
        for text in rules:
            match.add_rule(match.game.plain_text(text))
        host = cls(match, setup.bots, SaveFile(new_save()))
        host.keep(
            setup=setup._replace(game=match.game, names=match.names),
            rules=match.rules.added,
            notes={},
            caught={},
            bots=None,
        )
        return host

    @classmethod
    def resume(cls, path: Path, *, to_play: bool = True) -> "Host":
        """Nothing is judged again: the snapshot is the table."""
        save = SaveFile.open(path, to_play=to_play)
        with save.reading():
            setup: Setup = save.part("setup")
            snapshot: Snapshot = save.part("snapshot")
            match = Match(setup.game, setup.names, seed=setup.seed)
            match.rules = rules = Rulebook(setup.game, save.part("rules"))
            match.standing, match.before_last_move = snapshot.standing, snapshot.before_last_move
            match.caught_before.update(save.part("caught"))
            if snapshot.rules_in_force < len(rules.added):
                rules = Rulebook(setup.game, rules.added[: snapshot.rules_in_force])
            match.referee = Referee(rules, snapshot.table) if snapshot.table else None
            story: list[StoryEntry] = save.story(match.hands_dealt)
            match.log = [event for entry in story for event in entry.events]
            host = cls(match, setup.bots, save)
            host.ledger, host.notes, host._story = snapshot.ledger, save.part("notes"), story
            host._unread_hands = max(match.hands_dealt - 1, 0)
        # What the bots can't recall, they learn again.
        with suppress(MaoError, ValueError, LookupError, TypeError):
            host.roster.restore(json.loads(save.part("bots")))
        return host

    @property
    def lone_human(self) -> int | None:
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def trouble(self) -> str | None:
        return self.save.trouble if self.save else None

    @property
    def is_over(self) -> bool:
        """No more hands will be played. A masquerade isn't decided by hands alone, so a tie ends it too."""
        match, settings = self.match, self.match.game.settings
        masks_off = settings.masquerade and match.between_hands and match.hands_dealt == settings.last_hand
        return match.standing.champion is not None or masks_off

    @property
    def is_decided(self) -> bool:
        """It is over, and any votes are in."""
        voting = self.match.game.settings.masquerade and len(self.ledger.votes) < len(self.match.names)
        return self.is_over and not voting

    def deal(self) -> list[Event]:
        match, ledger = self.match, self.ledger
        in_force = len(match.referee.rules.added) if match.referee else 0
        if match.referee:
            self.roster.hand_over()
            ledger.points = self.points()
        ledger.due, ledger.tried = None, []
        events = match.deal()
        if new := len(match.rules.added) - in_force:
            events.append(
                Remark("A new rule is in effect." if new == 1 else f"{new} new rules are in effect.")
            )
            match.log.append(events[-1])
        now = match.current.table
        fresh = deal(match.game.settings, now.names, match.standing.seats, now.seed, now.number, now.dealer)
        entry = self.entry(events)._replace(rules=len(match.rules.added), dealt=(*fresh.hands, fresh.stock))
        self.keep(entry, caught=match.caught_before, bots=json.dumps(self.roster.memory()))
        return events

    def play(self, seat: int | None, move: Move) -> list[Event]:
        """Raises `Refused`."""
        events = self.match.judge(seat, move)
        self.keep(self.entry(events, seat, written(move, self.match.names)))
        return events

    def wait(self) -> list[Event]:
        return self.play(None, Move(Verb.WAIT))

    def bot_move(self) -> tuple[int, Move] | None:
        return None if self.match.between_hands else self.roster.next_move()

    def undo(self) -> list[Event]:
        if self.ledger.due is not None or self.ledger.tried or self.ledger.votes:
            raise Refused("It is too late to take that move back.")
        return self._agreed(self.match.undo(), "/undo")

    def end_hand(self) -> list[Event]:
        return self._agreed(self.match.abandon_hand(), "/end")

    def announce(self, text: str) -> None:
        """Tell the table something between hands."""
        self.match.log.append(Remark(text))
        self.keep(self.entry(self.match.log[-1:]))

    def add_note(self, seat: int, text: str) -> None:
        self.notes.setdefault(seat, []).append(text[:LONGEST_NOTE])
        self.keep(notes=self.notes)

    def points(self) -> dict[int, list[int]]:
        """By hand number, what the latest hands scored."""
        match, points = self.match, dict(self.ledger.points)
        if match.referee and match.between_hands:
            points[match.hands_dealt] = scoring.points(match.referee.table, match.game.settings)
        return dict(list(points.items())[-HANDS_IN_THE_SCORE_TABLE:])

    def story(self) -> list[StoryEntry]:
        if self._unread_hands and self.save:
            with self.save.reading():
                self._story[:0] = self.save.story(1, self._unread_hands)
            self._unread_hands = 0
        return self._story

    def keep(self, *entries: StoryEntry, **parts: object) -> None:
        """Save the present state, with any new steps of the story and any parts that have changed."""
        self._story += entries
        if self.save:
            match, referee = self.match, self.match.referee
            table, in_force = (referee.table, len(referee.rules.added)) if referee else (None, 0)
            snapshot = Snapshot(table, match.standing, match.before_last_move, self.ledger, in_force)
            self.save.write({"snapshot": snapshot, **parts}, [(entry.hand, entry) for entry in entries])

    def close(self) -> None:
        if self.save:
            self.save.close()

    def _agreed(self, events: list[Event], command: str) -> list[Event]:
        self.keep(self.entry(events, None, command))
        return events

    def entry(self, events: list[Event], seat: int | None = None, line: str = "") -> StoryEntry:
        table = self.match.current.table
        return StoryEntry(table.number, events.copy(), tuple(map(len, table.hands)), seat, line)
