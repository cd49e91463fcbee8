"""Whether it pays to bluff: each masquerade is played with one seat bluffing, and again with it honest.

Run: python -m tests.benchmarks.bluffing [MATCHES]
"""

import sys
from random import Random
from statistics import fmean

from mao import Match, load_game
from mao.authoring.invent import invent
from mao.bots import Roster, play_hand
from mao.evening.masquerade.scoring import final_scores
from mao.trials.quiz import make_quiz

GAME = load_game("mao-masquerade")
NAMES = ("Ann", "Bo", "Cy", "Di")
SEATS = range(len(NAMES))


def masquerade(seed, rules, honest):
    match = Match(GAME, NAMES, seed=seed)
    for text, author in zip(rules, Random(seed).sample(SEATS, len(SEATS)), strict=True):
        match.add_rule(text, author)
    roster = Roster(match, dict.fromkeys(SEATS, "regular"), honest=honest)
    winners, cracks = [], []
    for hand in range(GAME.settings.last_hand):
        winners.append(play_hand(match, roster, most_moves=300))
        for seat in SEATS:
            uncracked = [file.number for file in match.rules.added if (seat, file.number) not in cracks]
            rule = roster.crack(seat, among=uncracked)
            quiz = rule and make_quiz(match.rules, rule, f"{seed} {hand} {seat}")
            cracks += [(seat, rule)] if quiz and quiz.passed(roster.answers(seat, quiz)) else []
    authors = {file.number: file.author for file in match.rules.added}
    votes = {seat: roster.vote(seat) for seat in SEATS}
    return final_scores(len(NAMES), authors, votes, cracks, [winners.count(seat) for seat in SEATS])


def main(matches=20):
    pairs = []
    for seed in range(matches):
        rules, seat = (
            invent(Match(GAME, NAMES).rules, f"bluffing {seed}", len(NAMES), level=1),
            seed % len(NAMES),
        )
        pairs.append([masquerade(seed, rules, honest)[seat] for honest in ((), (seat,))])
    for title, tallies in zip(("Bluffing", "Honest"), zip(*pairs, strict=True), strict=True):
        parts = ", ".join(
            f"{part} {fmean(getattr(each, part) for each in tallies):.1f}" for part in tallies[0]._fields
        )
        print(f"{title:<9}{fmean(each.total for each in tallies):.1f} points: {parts}")
    better, worse = (
        sum(one.total > other.total for one, other in pairs),
        sum(one.total < other.total for one, other in pairs),
    )
    print(f"Bluffing scored more in {better} of {matches} matches, and less in {worse}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
