"""Makes up short hands, with the cards stacked towards whatever a rule is about."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.core.speech import Phrase
from mao.core.table import Duty, Stage, Table
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.trials.bench import AT_THE_DEAL, HAND_SIZES, HAND_VALUES, SPEAKING, Bench
from mao.trials.situation import DEALER, NAMES, SENT_BACK, UNCALLED, Situation, Step
from mao.trials.trial import Trial, try_out
from rules_dsl import tree as t
from rules_dsl.words import Conduct, Manner, Occasion
from rules_dsl.words import FactName as F

LONGEST_STORY = 6
LARGEST_HAND = 9
_TRIES_IN_A_STORY = 12
SMALL_TALK = ("Nice one", "Oh dear", "Good luck, everyone", "Hmm")
# One remark for each kind of talk that can be banned, and one that runs on.
_REMARKS = {
    Conduct.SWEAR: "Damn",
    Conduct.ASK_QUESTIONS: "Is it raining?",
    Conduct.ASK_ABOUT_THE_RULES: "What is the rule?",
}
_RAMBLING = "Well now, that is a very fine card indeed, I must say"


class Storyteller:
    def __init__(
        self,
        bench: Bench,
        chance: Random,
        *,
        names: tuple[str, ...] = NAMES,
        small_talk: Sequence[str] = SMALL_TALK,
        by_name: bool = False,
    ) -> None:
        """Outcomes speak of players by their roles, unless it is to be `by_name`."""
        self.bench, self.chance, self.small_talk = bench, chance, small_talk
        self.names, self.seats, self.by_name = names, len(names), by_name
        self.deck = bench.game.settings.deck()
        mentioned = [bench.scope.faces((kind,)) for kind in bench.parts(t.Kind) if kind.traits]
        self._mentioned = [faces for faces in mentioned if not faces.isdisjoint(self.deck)]
        self._counts_cards = bench.mentions(*HAND_SIZES, F.GROUP_SIZE, F.STOCK_SIZE, *HAND_VALUES) or bool(
            bench.parts(t.NotLast, t.Holds, t.HoldsLike)
        )
        self._listens = bool(bench.parts(t.Says)) or bench.mentions(F.WORD_COUNT)
        self._ideas = _ideas(bench)

    def trials(self) -> Iterator[Trial]:
        """They never run out."""
        for number in count():
            yield from self._story(number)

    def _story(self, number: int) -> Iterator[Trial]:
        chance = self.chance
        # Each story has a favourite sort of card, so that streaks come up.
        like = chance.choice(self.deck)
        alike = [
            frozenset(card for card in self.deck if card.suit == like.suit),
            frozenset(card for card in self.deck if card.value == like.value),
            frozenset(self.deck),
        ]
        favourite = chance.choice(self._mentioned if self._mentioned and chance.random() < 0.7 else alike)
        table = self._deal(number, favourite)
        opening = table.stock[-1]
        trial = self._try(table, opening, (), Step(DEALER, Verb.LOOK, (opening,)))
        quiet = _is_quiet(trial)
        if self.bench.mentions(*AT_THE_DEAL) or not quiet:
            yield trial
        table, earlier = trial.after, tuple[Step, ...]()
        for _ in range(_TRIES_IN_A_STORY if quiet else 0):
            trial = self._next(table.copy(), opening, earlier, favourite)
            yield trial
            step = trial.situation.move._replace(fate=self._fate(trial))
            if _is_quiet(trial, step.fate) and trial.situation.stock == len(table.stock):
                table, earlier = trial.after, (*earlier, step)
                if len(earlier) > LONGEST_STORY:
                    return

    def _fate(self, trial: Trial) -> str:
        """A bad card is part of the story only for a rule about offences."""
        if trial.situation.usual or trial.situation.move.verb is not Verb.PLAY:
            return ""
        if self.bench.game.settings.enforcement == "players":
            return UNCALLED
        return SENT_BACK if self.bench.mentions(Occasion.PENALISED) else ""

    def _deal(self, number: int, favourite: frozenset[Card]) -> Table:
        chance, stock = self.chance, self.deck.copy()
        chance.shuffle(stock)
        most = min(LARGEST_HAND if self._counts_cards else 6, len(stock) // (self.seats + 1))
        sizes = [chance.randint(1 if self._counts_cards else min(4, most), most) for _ in range(self.seats)]
        hands = [[stock.pop() for _ in range(size)] for size in sizes]
        table = Table(self.names, number, 1, DEALER, [*range(self.seats)], hands, stock)
        _put_on_top(table, self._pick(stock, favourite))
        return table

    def _next(
        self, table: Table, opening: Card, earlier: tuple[Step, ...], favourite: frozenset[Card]
    ) -> Trial:
        chance, seat, owes = self.chance, table.turn, tuple[str, ...]()
        idea = chance.choice(self._ideas)
        match idea:
            case "jump in":
                seat = table.seat_from(seat, chance.randrange(1, self.seats))
                idea = "draw" if self.bench.parts(t.FreeDraw) and chance.random() < 0.6 else "play"
            case "debt" if table.stage is Stage.FRESH:
                table.debts[seat] = chance.randint(1, 3)
                idea = chance.choice(
                    ("draw", "stray", "stray") if self.bench.parts(t.Answer) else ("draw", "play")
                )
            case "skip" if table.stage is Stage.FRESH:
                table.stage, table.skips = Stage.FACING_SKIP, 1
                idea = "stray" if self.bench.parts(t.Answer) else "draw"
            case "low stock":
                del table.stock[chance.choice((0, 0, 3, 8, 15)) if len(table.pile) > 1 else 3 :]
                idea = chance.choice(("draw", "play"))
            case "owe":
                owes = self._owed(table)
                table.waiting += [Duty(seat, (Phrase.of(phrase),)) for phrase in owes]
        if owes:
            step = Step(seat, Verb.SAY, words=", ".join(chance.sample(owes, len(owes))))
        elif idea == "say":
            step = Step(seat, Verb.SAY, words=self._remark(table))
        elif idea == "draw" or not table.hands[seat]:
            step = self._draw_or_pass(table, seat, favourite)
        else:
            cards = self._slip(table, seat, idea, favourite, earlier)
            step = Step(
                seat, Verb.PLAY, cards, self._remark(table) if self._listens and chance.random() < 0.5 else ""
            )
        return self._try(table, opening, earlier, step, owes)

    def _try(
        self, table: Table, opening: Card, earlier: tuple[Step, ...], step: Step, owes: tuple[str, ...] = ()
    ) -> Trial:
        situation = Situation(
            opening,
            earlier,
            step,
            table.turn,
            tuple(sorted(table.hands[step.seat])),
            tuple(map(len, table.hands)),
            len(table.stock),
            debt=table.debts.get(step.seat, 0),
            facing_skip=table.stage is Stage.FACING_SKIP,
            owes=owes,
        )
        return try_out(self.bench, table, situation, by_name=self.by_name)

    def _draw_or_pass(self, table: Table, seat: int, favourite: frozenset[Card]) -> Step:
        if seat == table.turn and not Advice(Referee(self.bench.before, table), seat).may_draw():
            return Step(seat, Verb.PASS)
        if table.stock:
            _put_on_top(table, self._pick(table.stock, favourite))
        return Step(seat, Verb.DRAW)

    def _slip(
        self, table: Table, seat: int, idea: str, favourite: frozenset[Card], earlier: tuple[Step, ...]
    ) -> tuple[Card, ...]:
        """Choose a play, and swap its cards into the hand for ones that nobody has seen."""
        hand, top = table.hands[seat], table.laid[-1].face
        # Cards that were drawn are at the end of the hand. After a bad card, the hand is left alone.
        own = [step for step in earlier if step.seat == seat]
        unseen = len(hand) - sum(len(step.cards) for step in own if step.verb is Verb.DRAW)
        if any(step.fate == SENT_BACK for step in own):
            unseen = 0
        if table.stage is Stage.DREW and seat == table.turn:
            return table.drawn[-1:]
        if unseen < 1 or len(table.stock) < 2:
            return (self.chance.choice(hand),)
        cards: list[Card] = []
        for place in range(2 if idea == "group" and unseen > 1 else 1):
            near = [card for card in table.stock if card.suit == table.suit or card.value == top.value]
            if place:
                near = [card for card in table.stock if abs(card.value - cards[0].value) < 2]
            twins = [card for card in near if card.value == top.value] if self.chance.random() < 0.15 else []
            card = self._pick(table.stock if idea == "stray" else twins or near or table.stock, favourite)
            table.stock[table.stock.index(card)], hand[place] = hand[place], card
            cards.append(card)
        return tuple(cards)

    def _pick(self, cards: Sequence[Card], favourite: frozenset[Card]) -> Card:
        wanted = self.chance.choice([favourite, favourite, *self._mentioned[:4]])
        liked = [card for card in cards if card in wanted] if self.chance.random() < 0.75 else []
        return self.chance.choice(liked or cards)

    def _remark(self, table: Table) -> str:
        remarks = [_REMARKS[ban.conduct] for ban in self.bench.parts(t.Ban) if ban.conduct in _REMARKS]
        if self.bench.mentions(F.WORD_COUNT):
            remarks.append(_RAMBLING)
        heard = self.bench.heard(table, table.turn)
        # A ban catches its words in the middle of a sentence too.
        remarks += heard + [f"Well, {each}, I suppose" for each in heard if self.bench.parts(t.Ban)]
        return self.chance.choice(remarks if remarks and self.chance.random() < 0.6 else self.small_talk)

    def _owed(self, table: Table) -> tuple[str, ...]:
        """Phrases that another rule might call for, to put in order or to say another way."""
        ordered = [_text(each.phrase) for each in self.bench.parts(t.Order)]
        if ordered:
            return self.chance.choice(ordered), self.chance.choice(self.small_talk)
        olds = [_text(each.old) for each in self.bench.parts(t.Rename)]
        names = [card.name for card in self.deck]
        having = [name for name in names if any(old.casefold() in name for old in olds)] or olds
        return (self.chance.choice(self.chance.choice((having, names))),)


def _ideas(bench: Bench) -> list[str]:
    """The moves worth trying, each as often as it should be tried."""
    wanted = {
        "draw": bench.mentions(
            Occasion.DRAWN,
            F.JUST_DRAWN,
            Manner.AFTER_DRAWING,
            Occasion.PICKED_UP,
            Occasion.PASSES,
            F.IDLE_MOVES,
            F.DRAW_STREAK,
        )
        or bench.parts(t.NoDraw),
        "stray": bench.mentions(Occasion.PENALISED, Occasion.GETS_AWAY)
        or bench.parts(t.CountsAs, t.Only)
        or any(permit.allowed for permit in bench.parts(t.Permit)),
        "jump in": bench.parts(t.JumpIn, t.FreeDraw) or bench.mentions(Manner.OUT_OF_TURN),
        "group": bench.parts(t.Group, t.Alone) or bench.mentions(F.GROUP_SIZE, F.FIRST_CARD),
        "say": bench.parts(t.Ban) or bench.mentions(*SPEAKING),
        "debt": bench.is_about_debts,
        "skip": bench.is_about_skips or bench.mentions(Occasion.PASSES),
        "low stock": bench.mentions(F.STOCK_SIZE, Occasion.RESHUFFLED),
        "owe": bench.parts(t.Order, t.Rename),
    }
    return ["play"] * 9 + ["draw"] + [idea for idea, worth in wanted.items() if worth] * 5


def _text(phrase: t.Text) -> str:
    return "".join(map(str, phrase.parts))


def _put_on_top(table: Table, card: Card) -> None:
    table.stock.append(table.stock.pop(table.stock.index(card)))


def _is_quiet(trial: Trial, fate: str = "") -> bool:
    """Whether the story can go on from here with nothing to explain."""
    situation, before, after = trial.situation, trial.before, trial.after
    seat, verb, cards, *_ = situation.move
    laid = cards if verb in (Verb.PLAY, Verb.LOOK) and fate != SENT_BACK else ()
    counts = list(situation.counts)
    counts[seat] += 1 if fate == SENT_BACK else {Verb.PLAY: -len(cards), Verb.DRAW: len(cards)}.get(verb, 0)
    stays = verb is Verb.SAY or after.stage is Stage.DREW or fate == SENT_BACK
    staged = situation.debt or situation.facing_skip or (situation.owes and verb is Verb.SAY)
    pending = after.debts or after.gifts or after.turns_to_miss or after.extra_turns or after.shuffles
    return (
        not (staged or pending or (after.uncalled and fate != UNCALLED))
        and after.stage in (Stage.FRESH, Stage.DREW)
        and after.point_of_order is None
        and (situation.usual or bool(fate))
        and (situation.turn, after.turn) == (seat, seat if stays else (seat + 1) % len(counts))
        and (after.direction, after.stride, after.ring) == (1, 1, before.ring)
        and after.pile == [*before.pile, *laid]
        and all(counts)
        and [*map(len, after.hands)] == counts
        and all(after.hands[other] == before.hands[other] for other in after.ring if other != seat)
    )
