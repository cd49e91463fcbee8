"""A draw, which pays a debt if there is one."""

from mao.core.cards import Card
from mao.core.events import Drew
from mao.core.speech import Speech
from mao.core.table import AGAIN, DREW, FRESH
from mao.referee.effects.apply import apply
from mao.referee.forecast import effects_for, effects_in, own_duties
from mao.referee.judging import Judging
from mao.referee.legality import against_drawing, playable
from mao.referee.moves.shared_steps import accept_move, finish_move, send_back, stands_anyway
from mao.referee.stock import can_draw, take
from mao.referee.turns import move_on, next_up
from mao.rulebook.context import Context
from mao.rulebook.effects import Effect
from rules_dsl.words import Occasion

_MOST_DRAWN = {"one": 1, "up-to-three": 3}


def draw(judging: Judging, seat: int, speech: Speech) -> bool:
    """Judge a draw, and return whether it stands."""
    table = judging.table
    against = against_drawing(judging, seat)
    if against and not stands_anyway(judging, against):
        judging.events.append(Drew(seat, 0, speech.text, stood=False))
        send_back(judging, seat, against, speech)
        return False
    place = len(judging.events)
    offences, deadline = accept_move(judging, seat, against)
    table.turn = seat
    cards, effects = _pay(judging, seat, speech) if seat in table.debts else _draw(judging, seat, speech)
    judging.events.insert(place, Drew(seat, cards, speech.text))
    table.idle_moves += 1
    up, due = None, []
    if effects:
        offences += apply(judging, effects, seat)
        up, due = next_up(effects), own_duties(judging, seat, effects)
    if up or table.stage is FRESH:
        move_on(judging, seat, up)
    finish_move(judging, seat, speech, offences, due, deadline)
    return True


def _pay(judging: Judging, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Draw a seat's debt, and return the number of cards and the effects. A `FRESH` stage then ends the turn."""
    table = judging.table
    paid = len(take(judging, seat, table.debts[seat]))
    effects = effects_for(judging, Occasion.DEBT_PAID, seat, speech)
    del table.debts[seat]
    table.stage = AGAIN if judging.settings.play_after_paying else FRESH
    return paid, effects


def _draw(judging: Judging, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Draw as the settings allow, and return the number of cards and the effects. A `FRESH` stage ends the turn."""
    table, settings = judging.table, judging.settings
    table.stuck = 0 if can_draw(table) or playable(judging, seat) else table.stuck + 1
    could_play = bool(judging.rules.triggers[Occasion.DRAWN] and playable(judging, seat))
    table.stage, table.last_drawer, table.drawn = DREW, seat, ()
    table.own_draws[seat] = table.own_draws.get(seat, 0) + 1
    most = _MOST_DRAWN.get(settings.draw)
    while len(table.drawn) != most and (cards := take(judging, seat, 1)):
        table.drawn += (cards[0],)
        if most != 1 and cards[0] in playable(judging, seat):
            break
    effects = effects_of_drawing(judging, seat, table.drawn[-1] if table.drawn else None, speech, could_play)
    if not table.drawn:
        # A player whose draw brought no card isn't blamed for saying what a draw calls for.
        effects = [duty._replace(optional=True) for duty in own_duties(judging, seat, effects)]
    table.draws_in_a_row += 1
    if settings.play_after_drawing == "no" or not playable(judging, seat):
        table.stage = FRESH
    return len(table.drawn), effects


def effects_of_drawing(
    judging: Judging, seat: int, card: Card | None, speech: Speech, could_play: bool
) -> list[Effect]:
    if not judging.rules.triggers[Occasion.DRAWN]:
        return []
    context = Context(judging.table, seat, card, judging.table.laid, judging.table.suit)
    context.speech, context.can_play = speech, could_play
    return effects_in(judging, Occasion.DRAWN, context)
