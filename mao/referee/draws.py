"""A draw, which pays a debt if there is one."""

from mao.cards import Card
from mao.events import Drew
from mao.referee import calls
from mao.referee.effects import Effect
from mao.referee.legality import Fault, Objection, playable
from mao.referee.moment import Moment
from mao.referee.outcome import apply
from mao.referee.round import Round
from mao.referee.rulebook import newest
from mao.referee.stock import can_draw, take
from mao.referee.turns import move_on, next_up
from mao.referee.verdicts import close, send_back, stand, stands_anyway
from mao.referee.weighing import own_duties, weigh_aside, weigh_occasion
from mao.speech import Speech
from mao.table import AGAIN, DREW, FRESH, NAMING, Duty

_MOST_DRAWN = {"one": 1, "up-to-three": 3}


def draw(round_: Round, seat: int, speech: Speech) -> bool:
    table = round_.table
    against = against_drawing(round_, seat)
    if against and not stands_anyway(round_, against):
        round_.events.append(Drew(seat, 0, speech.text, stood=False))
        send_back(round_, calls.for_objection(round_, seat, against), speech)
        return False
    place = len(round_.events)
    offences, deadline = stand(round_, seat, against)
    table.turn = seat
    cards, effects = pay(round_, seat, speech) if seat in table.debts else _draw(round_, seat, speech)
    round_.events.insert(place, Drew(seat, cards, speech.text))
    table.idle_moves += 1
    up, due = None, []
    if effects:
        offences += apply(round_, effects, seat)
        up, due = next_up(effects), own_duties(round_, seat, effects)
    if up or table.stage is FRESH:
        move_on(round_, seat, up)
    close(round_, seat, speech, offences, due, deadline)
    return True


def against_drawing(round_: Round, seat: int) -> Objection | None:
    table = round_.table
    if table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if seat != table.turn:
        leave = round_.rules.on("drawing out of turn")
        free = leave and not table.debts and newest(leave, Moment.aside(table, seat))
        return None if free else Objection(Fault.OUT_OF_TURN)
    return None if table.stage in (FRESH, AGAIN) else Objection(Fault.MAY_NOT_DRAW)


def pay(round_: Round, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Leaves the stage fresh if the turn is over."""
    table = round_.table
    paid = len(take(round_, seat, table.debts[seat]))
    effects = weigh_aside(round_, "a debt is paid", seat, speech)
    del table.debts[seat]
    table.stage = AGAIN if round_.settings.play_after_paying else FRESH
    return paid, effects


def _draw(round_: Round, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Leaves the stage fresh if the turn is over."""
    table, settings = round_.table, round_.settings
    table.stuck = 0 if can_draw(table) or playable(round_, seat) else table.stuck + 1
    table.stage, table.last_drawer, table.drawn = DREW, seat, ()
    most = _MOST_DRAWN.get(settings.draw)
    while len(table.drawn) != most and (cards := take(round_, seat, 1)):
        table.drawn += (cards[0],)
        if most != 1 and cards[0] in playable(round_, seat):
            break
    effects = weigh_draw(round_, seat, table.drawn[-1] if table.drawn else None, speech)
    if not table.drawn:
        effects = _only_allowed(own_duties(round_, seat, effects))
    table.draws_in_a_row += 1
    if settings.play_after_drawing == "no" or not playable(round_, seat):
        table.stage = FRESH
    return len(table.drawn), effects


def weigh_draw(round_: Round, seat: int, card: Card | None, speech: Speech) -> list[Effect]:
    if not round_.rules.on("drawn"):
        return []
    moment = Moment(round_.table, seat, card, round_.table.laid, round_.table.suit)
    moment.speech = speech
    return weigh_occasion(round_, "drawn", moment)


def _only_allowed(duties: list[Duty]) -> list[Effect]:
    """No card came, so no rule runs; but the player can't be blamed for saying what they would have."""
    return [duty._replace(optional=True) for duty in duties]
