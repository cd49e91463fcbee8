"""The table in words, for whoever can't see it. It says only what everyone knows."""

from collections.abc import Sequence

from mao.core.cards import Card, shown
from mao.core.text import counted
from mao.evening.live.table import LiveTable
from mao.match.narration import quoted


def table_in_words(table: LiveTable) -> list[str]:
    """Describe the public state of the table in sentences."""
    live = table.view()
    view = live.table
    top = f"The top card is {view.pile[-1]}." if view.pile else "No card has been turned up yet."
    lines = [f"{top} The stock has {counted(view.stock, 'card')}."]
    for seat in view.playing:
        won = f", and has won {counted(live.wins[seat], 'hand')}" if live.wins[seat] else ""
        cards = f": {shown(live.hands[seat])}" if live.hands and view.counts[seat] else ""
        lines.append(f"{view.names[seat]} has {counted(view.counts[seat], 'card')}{cards}{won}.")
    if view.open and not (view.dealing or view.over):
        side = "left" if view.open.direction > 0 else "right"
        lines.append(f"Round {view.number}, after {counted(live.plays, 'play')}. Play goes to the {side}.")
        lines.append(f"It is {view.names[view.open.turn]}'s turn. {table.demand()}".strip())
    if live.heard and not view.open:
        lines.append(f"Heard so far: {', '.join(map(quoted, live.heard))}")
    return lines


def holding(name: str, hand: Sequence[Card]) -> str:
    """Say in a sentence which cards a player holds."""
    return f"{name} holds {shown(hand) or 'no cards'}."
