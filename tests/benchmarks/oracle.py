"""Someone who knows a rule, for taking its quiz.

It doesn't read the rule's effects, as the quiz's maker does. It sets up the stated situation on a new table,
with other hidden cards, has the real referee judge the move, and picks the option that describes what it sees.
"""

import re
from dataclasses import replace
from random import Random

from mao.core.cards import PACK
from mao.core.events import Drew, NewTop, Penalised, Played, Remark
from mao.core.moves import Move, Verb
from mao.core.speech import Phrase
from mao.core.table import Duty, Stage, Table
from mao.games import RuleFile
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.talk.choices import choice_words
from mao.referee.talk.duties import as_owed
from mao.rulebook import Rulebook
from mao.trials.situation import NAMES, SENT_BACK
from rules_dsl import parse, read_back

WHO = r"(?:everyone else|everyone|the (?:next |previous )?player(?: on the left| opposite)?)"
SEATS_ON = {"the player": 0, "the player on the left": 1, "the player opposite": 2, "the previous player": 3}


def knowing_answer(game, text, question):
    witness = Witness(game, text, question.situation)
    scores = [witness.sees(option) for option in question.options]
    return scores.index(max(scores)) if any(scores) else question.options.index("Nothing happens")


def lay_out(rules, situation):
    """The table just before the move, reached by replaying what the question tells."""
    chance, move = Random(0), situation.move
    counts, drawn = list(situation.counts), []
    for step in reversed(situation.earlier):
        came = step.cards[::-1] if step.verb is Verb.DRAW else PACK[:1] * (step.fate == SENT_BACK)
        counts[step.seat] += len(step.cards) * step.laid - len(came)
        drawn += came
    hands = [chance.choices(PACK, k=count) for count in counts]
    stock = [*chance.choices(PACK, k=max(situation.stock, 20)), *drawn, situation.opening]
    referee = Referee(rules, Table(NAMES, 0, 1, 0, [0, 1, 2, 3], hands, stock))
    table = referee.table
    if move.verb is not Verb.LOOK:
        referee.judge(0, Move(Verb.LOOK))
    for step in situation.earlier:
        if step.verb is Verb.PLAY:
            table.hands[step.seat][: len(step.cards)] = step.cards
        referee.judge(step.seat, obeyed(referee, step))
    table.hands[move.seat] = list(situation.hand)
    del table.stock[: len(table.stock) - situation.stock]
    if move.verb is Verb.DRAW and move.cards and table.stock:
        table.stock[-len(move.cards) :] = move.cards[::-1]
    table.debts = {move.seat: situation.debt} if situation.debt else {}
    if situation.facing_skip:
        table.stage, table.skips = Stage.FACING_SKIP, 1
    table.waiting = [Duty(move.seat, (Phrase.of(each),)) for each in situation.owes if move.verb is Verb.SAY]
    return referee


def obeyed(referee, step):
    def pick(thing, options):
        stated = [
            each for each in options if choice_words(referee.judging, step.seat, thing, each) in step.named
        ]
        return (stated or options)[0]

    advice = Advice(referee, step.seat)
    ways = {Verb.PLAY: lambda: advice.play(step.cards, pick), Verb.DRAW: advice.draw, Verb.PASS: advice.pass_}
    move = ways[step.verb]() if step.verb in ways else Move(step.verb)
    return move._replace(words=", ".join(filter(None, (move.words, step.words))))


def stood(events):
    return all(event.stood for event in events if type(event) in (Played, Drew))


def cards_of(kind, events, seat):
    return sum(event.cards for event in events if type(event) is kind and event.seat == seat)


class Witness:
    """Sees one move made with the rule and without it."""

    def __init__(self, game, text, situation):
        self.situation, self.step, self.mover = situation, situation.move, situation.move.seat
        files = [file for file in game.files if not file.secret]
        if self.step.verb is Verb.PLAY and situation.owes:
            says = "; ".join(f'the player must say "{each}"' for each in situation.owes)
            files.append(RuleFile("", f"when the {self.step.cards[-1].name} is played: {says}", False))
        if situation.roll:
            text = re.sub(r"a roll of \w+", str(situation.roll), read_back(parse(text)))
        game = replace(game, files=tuple(files), choices={**game.choices, "begins": "at-the-deal"})
        # A rule that does nothing keeps wrong moves penalised, where they would otherwise be refused.
        self.rules, without = (Rulebook(game).with_rule(each) for each in (text, "counter unused"))
        self.referee = lay_out(self.rules, situation)
        self.before = self.referee.table
        self.right = obeyed(self.referee, self.step).words
        self.events, self.after = self.watch(self.right)
        usual_words = obeyed(Referee(without, self.before), self.step).words
        self.usual_events, self.usual = self.watch(usual_words, without)

    def watch(self, words, rules=None):
        referee = Referee(rules or self.rules, self.before.copy())
        cards = self.step.cards if self.step.verb is Verb.PLAY else ()
        return referee.judge(self.mover, Move(self.step.verb, cards, words)), referee.table

    def sees(self, option):
        """How many things an option says happen; or 0 if any doesn't."""
        words = option[0].lower() + option[1:]
        parts = re.sub(r', and (?=(?:[^"]*"[^"]*")*[^"]*$)', "; the player ", words).split("; ")
        return len(parts) * all(map(self.happens, parts))

    def seats(self, who):
        if who.startswith("everyone"):
            return [seat for seat in range(4) if seat != self.mover or who == "everyone"]
        names = who.split(" and ")
        return [(self.mover + SEATS_ON[each]) % 4 if each in SEATS_ON else self.after.turn for each in names]

    def remarked(self, words):
        return any(words.lower() in event.text.lower() for event in self.events if type(event) is Remark)

    def happens(self, part):
        before, after, last = self.before, self.after, part.split()[-1]
        number = int((re.findall(r"\d+", part) or [1])[0])
        checks = {
            "it is allowed": lambda: stood(self.events) > stood(self.usual_events),
            "it is not allowed": lambda: stood(self.events) < stood(self.usual_events),
            "it counts as": lambda: (
                stood(self.events) and str(after.laid[-1].face) == last != str(after.pile[-1])
            ),
            "it acts as": lambda: str(after.laid[-1].acted_as) == last,
            "play changes direction": lambda: after.direction != before.direction,
            ".* skipped": lambda: (
                after.turns > before.turns and after.turn == (self.mover + (1 + number) * after.direction) % 4
            ),
            "the turn moves": lambda: after.stride == number != before.stride,
            "the suit becomes": lambda: after.suit == last,
            "a card is turned up": lambda: any(type(event) is NewTop for event in self.events),
            "anyone may name a suit": lambda: after.race is not None,
            "the hand counts double": lambda: after.doubled_by is not None,
            "the referee says": lambda: self.remarked(part.split('"')[1]),
        }
        if found := re.fullmatch(rf"({WHO}(?: and {WHO})*) (?!is skipped)(.*)", part):
            return all(self.befalls(seat, found[2], number) for seat in self.seats(found[1]))
        return any(check() for start, check in checks.items() if re.match(start, part))

    def befalls(self, seat, deed, number):
        before, after, name = self.before, self.after, NAMES[seat]
        laid = len(self.step.cards) * (
            self.step.verb is Verb.PLAY and seat == self.mover and stood(self.events)
        )
        gained = len(after.hands[seat]) - len(before.hands[seat]) + laid
        fined = cards_of(Penalised, self.events, seat)

        def partner():
            return self.seats(re.search(WHO, deed)[0])[0]

        checks = {
            "must": lambda: self.must(seat, deed),
            "may (say|do)": lambda: self.may(seat, deed),
            "draws": lambda: gained - cards_of(Drew, self.events, seat) - fined == number,
            "takes .* penalty": lambda: fined == number and (stood(self.events) or seat != self.mover),
            "owes": lambda: after.debts.get(seat) == number + self.situation.debt * ("more" in deed),
            "plays again|may play on": lambda: (
                stood(self.events)
                and after.turn == seat
                and after.stage in (Stage.AGAIN, Stage.PLAYING_ON)
                and after.stage != self.usual.stage
            ),
            "plays next": lambda: after.turn == seat,
            "has": lambda: after.hurried.get(seat) == number,
            "names": lambda: self.must_name(deed.removeprefix("names ")),
            "swaps hands": lambda: after.hands[seat] == before.hands[partner()],
            "swaps seats": lambda: (
                after.ring.index(seat) == before.ring.index(partner()) != before.ring.index(seat)
            ),
            "takes an extra turn": lambda: (
                seat in after.extra_turns or (after.resumes_after is not None and after.turn == seat)
            ),
            "misses a turn": lambda: after.turns_to_miss.get(seat) or self.usual.turn == seat != after.turn,
            "shows": lambda: self.remarked(f"{name} shows"),
            "takes the card": lambda: self.remarked(f"{name} picks up"),
            "passes their hand": lambda: self.remarked("Hands are passed"),
            "passes a card|gives|discards|trades": lambda: seat in after.gifts,
            "stays in": lambda: self.usual.winner == seat != after.winner,
        }
        return any(check() for start, check in checks.items() if re.match(start, deed))

    def must(self, seat, deed):
        """A phrase is owed if silence misses it, or leaves it waiting."""
        phrase = _phrase_in(deed)
        if deed.endswith("instead"):
            return (
                any(
                    as_owed(self.referee.judging, duty).phrases[0].text == phrase
                    for duty in self.before.waiting
                )
                and phrase not in self.situation.owes
            )
        if self.step.verb is Verb.SAY and seat == self.mover and phrase in self.step.words:
            # It is owed in the very line that calls for it, so all that shows is that it isn't talking.
            return not self.talks(self.right)
        kept = "" if phrase in self.step.words else self.step.words
        silent = self.watch(", ".join(filter(None, (*self.step.named, kept))))[1]
        duties = [duty for duty in (*silent.late, *silent.waiting) if duty.seat == seat and not duty.optional]
        owed = [duty.phrases[0].text if duty.phrases else "" for duty in duties]
        return phrase in owed or (not phrase and seat == self.mover and self.right != self.step.words)

    def may(self, seat, deed):
        """A phrase is allowed if it isn't owed, and yet isn't talking."""
        phrase = _phrase_in(deed)
        if seat != self.mover:
            return any(duty.seat == seat and duty.optional for duty in self.after.waiting)
        typed = f"*{phrase or 'wave'}*" if deed.startswith("may do") else phrase or "blah"
        owed = obeyed(self.referee, self.step._replace(words="")).words
        words = self.right if self.step.words and phrase in self.step.words else f"{owed} {typed}".strip()
        return stood(self.events) and not self.talks(words) and not (phrase and phrase in owed)

    def talks(self, words):
        events = self.watch(words, self.rules.with_rule("nobody may talk"))[0]
        return any(type(event) is Penalised and event.call == "Talking" for event in events)

    def must_name(self, thing):
        calls = [event.call for event in self.watch(self.step.words)[0] if type(event) is Penalised]
        return f"Failure to name {thing}" in calls


def _phrase_in(deed):
    """The first one on offer; or nothing, where any words will do."""
    found = re.search(r'"(.*?)"|\*(.*?)\*', deed)
    return (found[1] or found[2]) if found else ""
