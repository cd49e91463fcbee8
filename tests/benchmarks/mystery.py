"""Whether mystery rules come up often enough to be found, and whether the harder ones are harder.

Run: python -m tests.benchmarks.mystery [RULES_OF_EACH_DIFFICULTY]
"""

import sys
from collections import Counter
from statistics import mean, median

from mao import Match, load_game
from mao.authoring.fairness import playtest
from mao.authoring.invent import mystery_rule
from mao.bots import Roster
from mao.core.events import Penalised
from mao.core.moves import Move, Verb
from mao.rulebook import Rulebook
from mao.rulebook.effects import Remember
from mao.trials.rule_under_test import RecordingRulebook

HANDS, ENOUGH, IN_FORCE = 4, 3, 10


def played_blind(rules, seed):
    """No regular knows the rule. Returns how often it showed, its penalty cards, and whether they worked it out."""
    match = Match(rules.game, ["Ann", "Bo", "Cy", "Di"], seed=seed)
    match.rules = watched = RecordingRulebook(rules.game, rules.added)
    roster, tally = Roster(match, dict.fromkeys(range(4), "regular")), Counter()
    for _ in range(HANDS):
        match.deal()
        while not match.between_hands:
            line = roster.next_move() or (None, Move(Verb.WAIT))
            watched.recorded.clear()
            cards = sum(event.cards for event in match.judge(*line) if type(event) is Penalised)
            acted = any(
                type(each) is not Remember for effects in watched.recorded.values() for each in effects
            )
            tally.update(shows=acted or bool(cards), cards=cards)
        roster.hand_over()
    return tally["shows"], tally["cards"], roster.crack(0) is not None


def main(count=30):
    for difficulty in ("easy", "medium", "hard"):
        rules = Rulebook(load_game("mao", {"mystery_difficulty": difficulty, "target": 1000}))
        texts = [mystery_rule(rules, str(seed)) for seed in range(count)]
        shows, cards, sure = zip(
            *(played_blind(rules.with_rule(text), seed) for seed, text in enumerate(texts)), strict=True
        )
        print(
            f"{difficulty}: in {HANDS} hands a rule shows {median(shows):.0f} times at the median, and "
            f"{sum(times >= ENOUGH for times in shows)} of {count} at least {ENOUGH} times; "
            f"it costs {mean(cards):.1f} penalty cards, and {sum(sure)} are then worked out"
        )
    fair = []
    for table in range(count // IN_FORCE):
        rules = Rulebook(load_game(("mao", "mau-mau")[table % 2]))
        for place in range(IN_FORCE):
            text = mystery_rule(rules, f"{table} {place}")
            fair.append(playtest(rules, text).fair)
            rules = rules.with_rule(text)
    print(f"{sum(fair)} of {len(fair)} pass the whole fairness test, added ten to a table")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
