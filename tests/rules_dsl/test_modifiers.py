"""The parts that combine with any rule."""

import pytest

from rules_dsl import RuleError, parse, read_back

RULES = ["Hearts reverse", "Say hi when you play a heart", "You can't play a heart on a 9", "Hearts are wild"]


def meaning(text):
    return [sentence for rule in parse(text) for sentence in rule.sentences]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(
    ("modifier", "shows"),
    [
        ("unless it is a king", "card is not a king"),
        ("except kings", "card is not a king"),
        ("but only if there are more than 3 players", "players is more than 3"),
        ("until someone plays an ace", "until an ace is played"),
        ("for the first 6 turns", "turns is at most 6"),
        ("except on your first turn", "(a turn starts for each player) is not 1"),
        ("unless you're playing a king", "card is not a king"),
    ],
)
def test_a_modifier_goes_before_or_after_any_rule(rule, modifier, shows):
    assert shows in read_back(parse(f"{rule}, {modifier}"))
    assert parse(f"{modifier.removeprefix('but ')}, {rule}") == parse(f"{rule}, {modifier}")


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("title", ["Lucky Hearts:", "The Love Rule -", "I call this one Cupid.", '"Cupid":'])
def test_a_title_goes_before_any_rule(rule, title):
    assert meaning(f"{title} {rule}") == meaning(rule)


@pytest.mark.parametrize(
    "typed",
    [
        "Jacks are wild, even if it's not your turn to speak",
        "Say ouch when you draw a card, even if you pick it up as a penalty",
        "Face cards reverse, including aces",
        "Hearts reverse, except spades",
        "No hearts on spades, except the ace",
        "A four makes you a ghost. Until someone plays a 9 ghosts can't speak until they draw",
        "If you play an ace, you can play kings until someone draws on anything on your next turn",
        "When you play a 5, high five the player before you, unless they have just one card",
        'An 8 means the next player draws two, and they have to say "cheers" on their following turn',
        "Once anybody is down to one card, everyone else has to knock whenever they play a spade",
        "Jacks are wild, but not as your last card",
        "Sevens skip, but red sevens reverse",
        "When a 9 is played, everyone says please until the next 9",
        "Hearts reverse for 3 turns",
        "Kings reverse, and they stack",
        "Twos make the next player draw 2, and you can stack a 3 on them",
        "If you play a 9, say hi. It has to be in French.",
        "Everyone except the dealer draws a card when a 5 is played",
        "The next player, unless they have one card, draws 2 when you play a 4",
        "Face cards can go on anything except kings",
        "Queens can be played on any card as long as it isn't a spade",
        "Queens are invisible. Kings reverse.",
        "When you play a king, any card is wild and you can choose the suit",
        "2s stack up, so two 2s means draw 4",
        "On a 4 name a fruit (apple, pear, etc)",
        "Hearts reverse for the next 3 turns",
        "No clubs for the next 2 rounds",
        "Kings reverse. No clubs for the next 3 turns",
        "when a king is played: reverse; no clubs for the next 3 turns",
        "The next player can't play clubs for the next 3 turns",
        "If you play a king, twos are wild for you",
        "You can't play a face card unless you play a king",
        "Face cards make the next player draw 2 unless they are playing a king",
        "No talking on your first turn",
        "The next player draws 2 when you play a 4, unless it's their first turn",
        "Every third card skips, not counting twos",
        "After a king, you can't play spades on your next turn",
        "When you play a 3 say 'hello' or clap",
        "When you play a 3 clap or wave and bow",
        "Red kings reverse, otherwise queens skip",
        "Say hi with a king on a king, otherwise it makes you draw 2",
        "Every fifth turn everyone stomps",
    ],
)
def test_a_modifier_that_may_mean_something_else_is_turned_down(typed):
    with pytest.raises(RuleError):
        parse(typed)
