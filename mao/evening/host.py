"""Runs the hands of a match, and saves every move before its result is shown."""

import json
from collections.abc import Iterable
from pathlib import Path

from mao import scoring
from mao.bots import Company
from mao.errors import Refused
from mao.events import Event, Remark
from mao.match import Match
from mao.moves import Move, Verb, written
from mao.records import Entry, Ledger, Setup, Snapshot
from mao.referee import Referee, Rulebook
from mao.referee.opening import deal
from mao.saves.file import SaveFile
from mao.saves.folder import new_save

HANDS_IN_THE_SCORE_TABLE = 6
LONGEST_NOTE = 300


class Host:
    def __init__(self, match: Match, bots: dict[int, str], save: SaveFile | None = None) -> None:
        self.match = match
        self.bots = bots
        self.humans = [seat for seat in range(len(match.names)) if seat not in bots]
        self.company = Company(match, bots)
        self.save = save
        self.ledger = Ledger()
        self.notes: dict[int, list[str]] = {}
        self._story: list[Entry] = []
        # The hands up to this one are still only on disk. Few evenings need them, so they are read on demand.
        self._unread_hands = 0

    @classmethod
    def start(cls, setup: Setup, rules: Iterable[str] = ()) -> "Host":
        match = Match(setup.game, setup.names, seed=setup.seed)
        for text in rules:
            match.add_rule(text)
        host = cls(match, setup.bots, SaveFile(new_save()))
        host.keep(
            setup=setup._replace(names=match.names), rules=match.rules.added, notes={}, caught={}, bots=None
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
            story: list[Entry] = save.story(match.hands_dealt)
            match.log = [event for entry in story for event in entry.events]
            host = cls(match, setup.bots, save)
            host.ledger, host.notes, host._story = snapshot.ledger, save.part("notes"), story
            host._unread_hands = max(match.hands_dealt - 1, 0)
            if learned := save.part("bots"):
                host.company.restore(json.loads(learned))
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
        in_force = len(match.referee.round.rules.added) if match.referee else 0
        if match.referee:
            self.company.hand_over()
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
        self.keep(entry, caught=match.caught_before, bots=json.dumps(self.company.memory()))
        return events

    def play(self, seat: int | None, move: Move) -> list[Event]:
        """Raises `Refused`."""
        events = self.match.judge(seat, move)
        self.keep(self.entry(events, seat, written(move, self.match.names)))
        return events

    def wait(self) -> list[Event]:
        return self.play(None, Move(Verb.WAIT))

    def bot_move(self) -> tuple[int, Move] | None:
        return None if self.match.between_hands else self.company.next_move()

    def interrupters(self) -> list[int]:
        """In an open game, the humans whose chance to play out of turn a bot is waiting on."""
        table = self.match.current.table
        if self.match.rules.secret or table.turn not in self.bots:
            return []
        undecided = [seat for seat in self.humans if seat not in table.declined]
        return [seat for seat in undecided if (facts := self.match.view_from(seat).open) and facts.playable]

    def is_stalled(self) -> bool:
        """With no clock, a bot that doesn't know that it is its turn would hold the table up for ever."""
        view = self.match.view_from(None)
        waiting_on_people = view.giving or view.dealing or view.point_of_order or self.interrupters()
        return self.match.current.table.turn in self.bots and not waiting_on_people and not self.bot_move()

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

    def story(self) -> list[Entry]:
        if self._unread_hands and self.save:
            with self.save.reading():
                self._story[:0] = self.save.story(1, self._unread_hands)
            self._unread_hands = 0
        return self._story

    def keep(self, *entries: Entry, **parts: object) -> None:
        """Save the present state, with any new steps of the story and any parts that have changed."""
        self._story += entries
        if self.save:
            match, referee = self.match, self.match.referee
            table, in_force = (referee.table, len(referee.round.rules.added)) if referee else (None, 0)
            snapshot = Snapshot(table, match.standing, match.before_last_move, self.ledger, in_force)
            self.save.write({"snapshot": snapshot, **parts}, [(entry.hand, entry) for entry in entries])

    def close(self) -> None:
        if self.save:
            self.save.close()

    def _agreed(self, events: list[Event], command: str) -> list[Event]:
        self.keep(self.entry(events, None, command))
        return events

    def entry(self, events: list[Event], seat: int | None = None, line: str = "") -> Entry:
        table = self.match.current.table
        return Entry(table.number, events.copy(), tuple(map(len, table.hands)), seat, line)
