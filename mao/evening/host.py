"""Runs the hands of a match, and saves every move before its result is shown."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from mao.bots import Roster
from mao.core.events import Event, Remark
from mao.core.moves import Move, Verb, written
from mao.core.names import seat_of
from mao.errors import MaoError, Refused
from mao.evening.file_trial import WARNING, FileTrial
from mao.games import RuleFile
from mao.match import Match, changes, scoring
from mao.referee import Referee
from mao.referee.moves.opening import deal
from mao.rulebook import Rulebook
from mao.saves.file import SaveFile
from mao.saves.folder import new_save
from mao.saves.records import Ledger, Setup, Snapshot, StoryEntry

HANDS_IN_THE_SCORE_TABLE = 6


class Host:
    def __init__(self, match: Match, bots: dict[int, str], save: SaveFile | None = None) -> None:
        self.match = match
        self.bots = bots
        self.roster = Roster(match, bots)
        self.save = save
        self.ledger = Ledger()
        self.notes: dict[int, list[str]] = {}
        self.resumed = False
        self.with_phones = False
        self.file_trial: FileTrial | None = None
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
    ) -> "Host":
        match = Match(setup.game.for_seed(setup.seed).self_contained(), setup.names, seed=setup.seed)
        for text, author in zip_longest(rules, authors):
            match.add_rule(match.game.plain_text(text), author)
        host = cls(match, setup.bots, SaveFile(new_save()))
        host.ledger = ledger or host.ledger
        host.keep(setup=host._setup, rules=match.rules.added, notes={}, caught={}, bots=None)
        return host

    @classmethod
    def resume(cls, path: Path, *, to_play: bool = True) -> "Host":
        """Nothing is judged again: the snapshot is the table."""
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
                added = host.rules_of_hand(table.number)[: snapshot.rules_in_force]
                rules = match.rules if added == match.rules.added else Rulebook(setup.game, added)
                match.referee = Referee(rules, table)
            host._story = save.story(match.hands_dealt)
            match.log = [event for entry in host._story for event in entry.events]
            host._unread_hands = max(match.hands_dealt - 1, 0)
        # What the bots can't recall, they learn again.
        with suppress(MaoError, ValueError, LookupError, TypeError):
            host.roster.restore(json.loads(save.part("bots")))
        return host

    # Who is playing

    @property
    def present(self) -> list[int]:
        """The seats that haven't left, including any that are out of the match."""
        return [seat for seat in range(len(self.match.names)) if seat not in self.ledger.gone]

    @property
    def humans(self) -> list[int]:
        return [seat for seat in self.present if seat not in self.bots]

    @property
    def next_players(self) -> dict[str, str | None]:
        """Who will be here at the next deal, with their kind if they are a bot."""
        staying = [seat for seat in self.present if seat not in self.ledger.leaving]
        return {self.match.names[seat]: self.bots.get(seat) for seat in staying} | self.ledger.joining

    @property
    def voters(self) -> list[int]:
        """In a masquerade, those who have yet to vote."""
        seats = self.present if self.match.game.settings.masquerade else []
        return [seat for seat in seats if seat not in self.ledger.votes]

    @property
    def lone_human(self) -> int | None:
        return self.humans[0] if len(self.humans) == 1 else None

    def reseat(self, seat: int, kind: str | None) -> None:
        """Hand a seat to a bot of that kind, or to a person, at once."""
        self._seat_bots({seat: kind})
        self.keep(setup=self._setup, bots=json.dumps(self.roster.memory()))

    @property
    def is_untouched(self) -> bool:
        """No card has been dealt, and nobody has been asked for a rule."""
        return not self.match.hands_dealt and self.ledger.due is None

    def lay_seats_afresh(self) -> None:
        """While it `is_untouched`, whoever has come or gone can do so without a trace. People sit first."""
        old, players = self.match, self.next_players
        names = sorted(players, key=lambda name: bool(players[name]))
        self.match = Match(old.game, names, seed=old.seed)
        self.ledger.joining, self.ledger.leaving = {}, []
        for file in old.rules.added:
            self.match.add_rule(
                file.text, None if file.author is None else seat_of(old.names[file.author], names)
            )
        self.bots = {seat: kind for seat, name in enumerate(names) if (kind := players[name])}
        self.roster = Roster(self.match, self.bots)
        self.keep(setup=self._setup, rules=self.match.rules.added, bots=None)

    def _seat_bots(self, kinds: dict[int, str | None]) -> None:
        """The bots that stay keep what they have learnt."""
        self.bots = {seat: kind for seat, kind in sorted({**self.bots, **kinds}.items()) if kind}
        memory, self.roster = self.roster.memory(), Roster(self.match, self.bots)
        self.roster.restore(memory)

    def _change_seats(self) -> None:
        match, ledger = self.match, self.ledger
        arrivals = {changes.seat(match, name): kind for name, kind in ledger.joining.items()}
        for seat in ledger.leaving:
            changes.unseat(match, seat)
        if arrivals or ledger.leaving:
            self._seat_bots(dict.fromkeys(ledger.leaving) | arrivals)
        ledger.gone = [seat for seat in (*ledger.gone, *ledger.leaving) if seat not in arrivals]
        ledger.joining, ledger.leaving = {}, []

    # The added rules

    @property
    def standing_rules(self) -> list[RuleFile]:
        """Those that haven't been repealed."""
        return [file for file in self.match.rules.added if file.text]

    def reword(self, file: RuleFile, text: str) -> None:
        """Change a rule from the next deal, or with no text repeal it. Raises `Refused` if it is out of date."""
        match = self.match
        if file not in self.standing_rules:
            raise Refused(f"Rule {file.number} has been repealed or mended in the meantime.")
        self.ledger.earlier_texts.append((match.hands_dealt, file.number, file.text))
        changes.reword(match, file.number, text)
        self.keep(rules=match.rules.added)

    def first_wording(self, file: RuleFile) -> str:
        """The text of a rule as it was sealed, before any mend."""
        return next(
            (text for _, number, text in self.ledger.earlier_texts if number == file.number), file.text
        )

    def played_wordings(self, number: int) -> list[str]:
        """Each text that a rule has had in a hand that was dealt, the latest first."""
        hands = range(self.match.hands_dealt, 0, -1)
        return [*dict.fromkeys(self.rules_of_hand(hand)[number - 1].text for hand in hands)]

    def rules_known_to(self, seat: int) -> dict[int, str]:
        """The added rules that a seat has been shown, by number, each with how it came to know."""
        ledger, added, name = self.ledger, self.match.rules.added, self.match.names[seat]
        known = {number: "known" for knower, number in ledger.known_before if knower == name}
        known |= {file.number: "revealed" for file in added if file.number <= ledger.revealed}
        known |= {number: "solved" for cracker, number in ledger.cracks if cracker == seat}
        return known | {file.number: "yours" for file in added if file.author == seat}

    def rules_of_hand(self, hand: int) -> tuple[RuleFile, ...]:
        """Every added rule, as it read in that hand."""
        texts = {number: text for last, number, text in reversed(self.ledger.earlier_texts) if last >= hand}
        return tuple(file._replace(text=texts.get(file.number, file.text)) for file in self.match.rules.added)

    def calls_heard(self) -> list[tuple[str, int]]:
        """Each call with each added rule that has made it, the latest last. Outside a masquerade, that is a secret."""
        penalties = self.match.referee.table.penalties if self.match.referee else []
        calls = [*self.ledger.calls, *((str(each.call), each.rule) for each in penalties if each.rule)]
        return [*dict.fromkeys(reversed(calls))][::-1]

    # The course of the match

    @property
    def trouble(self) -> str | None:
        return self.save.trouble if self.save else None

    @property
    def is_over(self) -> bool:
        """No more hands will be played. A masquerade isn't decided by hands alone, so a tie ends it too."""
        match, settings = self.match, self.match.game.settings
        masks_off = settings.masquerade and match.hands_dealt == settings.last_hand
        return match.between_hands and (
            match.standing.champion is not None or masks_off or self.ledger.finishing
        )

    @property
    def is_decided(self) -> bool:
        """It is over, and any votes are in."""
        return self.is_over and not self.voters

    def play_on(self) -> None:
        match, ledger = self.match, self.ledger
        if match.champion:
            ledger.first_goal = {
                key: match.game.choices[key] for key in changes.further_goal(match)
            } | ledger.first_goal
            changes.play_on(match, tuple(self.present))
        ledger.finishing = False
        self.keep(setup=self._setup)

    def deal(self) -> list[Event]:
        match, ledger = self.match, self.ledger
        in_force = len(match.referee.rules.added) if match.referee else 0
        if match.referee:
            self.roster.hand_over()
            ledger.points, ledger.calls = self.points(), self.calls_heard()
            if match.referee.rules.added != match.rules.added[:in_force]:
                self.roster.forget()
        ledger.due, ledger.tried = None, []
        self._change_seats()
        remembered = tuple(match.referee.table.lasting.items()) if match.referee else ()
        events = match.deal()
        if new := len(match.rules.added) - in_force:
            events.append(
                Remark("A new rule is in effect." if new == 1 else f"{new} new rules are in effect.")
            )
            match.log.append(events[-1])
        now = match.current.table
        fresh = deal(match.game.settings, now.names, match.standing.seats, now.seed, now.number, now.dealer)
        entry = self.entry(events)._replace(
            rules=len(match.rules.added), dealt=(*fresh.hands, fresh.stock), remembered=remembered
        )
        self.keep(entry, setup=self._setup, caught=match.caught_before, bots=json.dumps(self.roster.memory()))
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

    def check_undo(self) -> None:
        """Raises `Refused` unless there is a move that could be taken back."""
        a_person_has_tried = any(seat not in self.bots for seat in self.ledger.tried)
        if self.ledger.due is not None or a_person_has_tried or self.ledger.votes:
            raise Refused("It is too late to take that move back.")
        if not self.match.before_last_move:
            raise Refused("There is no move to take back.")

    def undo(self) -> list[Event]:
        self.check_undo()
        return self._agreed(self.match.undo(), "/undo")

    def forgive(self) -> list[Event]:
        return self._agreed(self.match.forgive(), "/forgive")

    def end_hand(self) -> list[Event]:
        return self._agreed(self.match.abandon_hand(), "/end")

    def announce(self, text: str) -> None:
        """Tell the table something that is no part of the play."""
        self.match.log.append(Remark(text))
        self.keep(*([self.entry(self.match.log[-1:])] if self.match.hands_dealt else []))

    def warning(self, *, wait: bool = False) -> str:
        """Given once, when the test of somebody's own rule files has turned them down."""
        if not (self.file_trial and (wait or self.file_trial.is_fair.done())):
            return ""
        is_fair, self.file_trial = self.file_trial.is_fair.result(), None
        return "" if is_fair else WARNING

    def add_note(self, seat: int, text: str) -> None:
        self.notes.setdefault(seat, []).append(text)
        self.keep(notes=self.notes)

    def points(self) -> dict[int, list[int]]:
        """By hand number, what the latest hands scored."""
        match, points = self.match, dict(self.ledger.points)
        if match.referee and match.between_hands:
            points[match.hands_dealt] = scoring.points(match.referee.table, match.game.settings)
        return dict(list(points.items())[-HANDS_IN_THE_SCORE_TABLE:])

    # The save

    @property
    def _setup(self) -> Setup:
        return Setup(self.match.game, self.match.names, self.bots, self.match.seed)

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
        self.with_phones = False
        if self.save:
            self.save.close()

    def _agreed(self, events: list[Event], command: str) -> list[Event]:
        self.keep(self.entry(events, None, command))
        return events

    def entry(self, events: list[Event], seat: int | None = None, line: str = "") -> StoryEntry:
        table = self.match.current.table
        return StoryEntry(table.number, events.copy(), tuple(map(len, table.hands)), seat, line)
