"""The rules in force, in words generated from the rules and settings themselves."""

from mao.core.cards import RANK_CODES
from mao.core.settings import Settings
from mao.core.text import counted
from mao.games import Game
from mao.match.scoring import low_wins
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import Type

_DRAWS = {
    "one": "You may draw one card instead of playing",
    "until-playable": "You may draw until you get a card that fits",
    "up-to-three": "You may draw up to three cards, stopping at one that fits",
}


def rule_sheet(game: Game, *, spoil: bool = False) -> list[tuple[str, list[str]]]:
    """Titles with their sentences. Secret rules are left out, unless they are to be spoiled."""
    rules = [rule for file in game.files if spoil or not file.secret for rule in game.rules_of(file)]
    sentences = [sentence for rule in rules for sentence in rule.sentences]
    sheet = [(rule.name or "A house rule", lines) for rule in rules if (lines := _lines(rule))]
    if kinds := _kinds(sentences):
        sheet.append(("Kinds of card", kinds))
    if spoil or not any(file.secret for file in game.files):
        sheet.append(("Drawing", _drawing(game.settings)))
    return [*sheet, ("Winning", winning(game.settings))]


def winning(settings: Settings) -> list[str]:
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
    if settings.scoring != "wins":
        who = "The winner scores" if settings.points_to == "winner" else "Each loser collects"
        worths = ", ".join(f"{RANK_CODES[rank]} {settings.card_values[rank]}" for rank in settings.ranks)
        lines.append(
            f"{who} " + (f"the cards left: {worths}." if settings.scoring == "values" else "a point a card.")
        )
    return [*lines, goal]


def _lines(rule: t.Rule) -> list[str]:
    told = [each for each in rule.sentences if not isinstance(each, t.Belongs) and not _is_a_kind(each)]
    return [line for sentence in told for line in wording(sentence).split("\n")]


def _is_a_kind(sentence: t.Sentence) -> bool:
    return isinstance(sentence, t.Declare) and sentence.type is Type.KIND


def _kinds(sentences: list[t.Sentence]) -> list[str]:
    """Only the kinds that some other sentence speaks of."""
    belongings = [each for each in sentences if isinstance(each, t.Belongs)]
    others = tuple(each for each in sentences if not isinstance(each, t.Belongs))
    used = {trait for node in t.walk(others) if isinstance(node, t.Kind) for trait in node.traits}
    members: dict[t.Kind, t.Cards] = {}
    for each in belongings:
        members[each.kind] = members.get(each.kind, ()) + each.cards
    return [wording(t.Belongs(cards, kind)) for kind, cards in members.items() if kind.traits[0] in used]


def _drawing(settings: Settings) -> list[str]:
    which = "the card that you drew" if settings.which_after_drawing == "drawn" else "any card"
    after = "Then your turn ends." if settings.play_after_drawing == "no" else ""
    after = after or f"Then you {settings.play_after_drawing} play {which}, if it fits."
    paying = "you still take your turn" if settings.play_after_paying else "your turn ends"
    return [f"{_DRAWS[settings.draw]}.", after, f"After drawing the cards that you owe, {paying}."]
