"""The rules in force, in words generated from the rules and settings themselves."""

from mao.core.settings import Settings
from mao.core.text import counted
from mao.games import Game
from mao.match.match import Match
from mao.match.scoring import low_wins
from mao.referee.refusals import looks_in_hands, what_may_be_played
from mao.rulebook.prose import Prose
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.printer import wording
from rules_dsl.words import RANKS

_DRAWS = {
    "one": "You may draw one card instead of playing",
    "until-playable": "You may draw until you get a card that fits",
    "up-to-three": "You may draw up to three cards, stopping at one that fits",
}


def rule_sheet(game: Game, *, spoil: bool = False) -> list[tuple[str, list[str]]]:
    """List a game's rules as titles with their sentences. Secret ones are left out, unless `spoil`."""
    prose, sheet = Prose(game, spoil=spoil), []
    for file in (file for file in game.files if spoil or not file.secret):
        for rule in game.rules_of(file):
            if lines := [prose.sentence(each) for each in rule.sentences if prose.matters(each)]:
                sheet.append((rule.name or "A house rule", lines))
    if spoil or not any(file.secret for file in game.files):
        sheet.append(("Drawing", _drawing(game.settings)))
    return [*sheet, ("Winning", winning(game.settings))]


def demanded_now(match: Match, seat: int | None) -> str:
    """Say what the player on turn may do, in an open game. Others get "" if that depends on the hand."""
    judging = match.current.judging
    is_private = seat != judging.table.turn and looks_in_hands(judging.rules)
    return "" if judging.rules.secret or is_private else what_may_be_played(judging)


def winning(settings: Settings) -> list[str]:
    """Explain in sentences how a hand and the match are won."""
    lines = ["The first player with no cards left wins the hand."]
    if settings.last_hand:
        goal = f"The best score after {counted(settings.last_hand, 'hand')} wins the match."
    elif settings.scoring == "wins":
        goal = f"The first to win {counted(settings.target, 'hand')} wins the match."
    elif not low_wins(settings):
        goal = f"The first to {counted(settings.target, 'point')} wins the match."
    elif settings.at_target == "player-is-out":
        goal = f"At {settings.target} points you are out, and the last one left wins the match."
    else:
        goal = f"Once somebody has {settings.target} points, the lowest score wins the match."
    if settings.last_call is not None:
        goal += f" The last hand is called at {settings.last_call:%H:%M}."
    if settings.scoring != "wins":
        lines.append(
            "The winner scores points for the cards that the others still hold."
            if settings.points_to == "winner"
            else "Each loser collects points for the cards that they still hold."
        )
        lines.append(_worths(settings) if settings.scoring == "values" else "Each card is worth one point.")
    return [*lines, goal]


def _worths(settings: Settings) -> str:
    """Say what each rank scores, with no word of their own for those that are worth their number."""
    ranks = [*([0] if settings.jokers else []), *settings.ranks]
    named = [rank for rank in ranks if RANKS[rank] != str(settings.card_values[rank])]
    worths = [f"{wording(t.Kind((RANKS[rank],)))} is worth {settings.card_values[rank]}" for rank in named]
    if named != ranks:
        worths.append(f"{'any other' if named else 'a'} card is worth its number")
    return f"{listed(worths, 'and').capitalize()}."


def _drawing(settings: Settings) -> list[str]:
    """Explain in sentences how drawing works."""
    which = "the card that you drew" if settings.which_after_drawing == "drawn" else "any card"
    after = "Then your turn ends." if settings.play_after_drawing == "no" else ""
    after = after or f"Then you {settings.play_after_drawing} play {which}, if it fits."
    paying = "you still take your turn" if settings.play_after_paying else "your turn ends"
    return [f"{_DRAWS[settings.draw]}.", after, f"After drawing the cards that you owe, {paying}."]
