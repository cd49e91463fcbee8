"""Whether a masquerade leaves something to deduce, and whether it pays to bluff.

Five regulars invent their rules and play; then again, with one of them honest.
Run: python -m tests.benchmarks.masquerade [MATCHES]
"""

import sys
from statistics import fmean

from mao import Match, load_game
from mao.bots import Roster, play_hand
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.masquerade.scoring import final_scores

GAME = load_game("mao-masquerade")
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
SEATS = range(len(NAMES))
KINDS = dict.fromkeys(SEATS, "regular")


def sealed_rules(seed):
    interval = Interval(Host(Match(GAME, NAMES, seed=seed), KINDS))
    for author in interval.inventions_due():
        interval.seal(author, interval.invention())
    return interval.match.rules


def played(seed, rules, honest=()):
    """The match, and each seat's points without any for cracking."""
    match = Match(GAME, NAMES, seed=seed)
    match.rules, roster = rules, Roster(match, KINDS, honest=honest)
    winners = [play_hand(match, roster, most_moves=300) for _ in range(GAME.settings.last_hand)]
    authors = {file.number: file.author for file in rules.added}
    votes = {seat: roster.vote(seat) for seat in SEATS}
    return match, final_scores(SEATS, authors, votes, [], [winners.count(seat) for seat in SEATS])


def naive_votes(match):
    """For each rule and each voter but its author, the chance that whoever it caught least is the author."""
    for file in match.rules.added:
        for voter in set(SEATS) - {file.author}:
            times = {seat: match.caught[file.number, seat] for seat in SEATS if seat != voter}
            least = [seat for seat in times if times[seat] == min(times.values())]
            yield (file.author in least) / len(least)


def main(matches=40):
    right, bluffing, honest = [], [], []
    for seed in range(matches):
        rules, seat = sealed_rules(seed), seed % len(NAMES)
        match, points = played(seed, rules)
        right += naive_votes(match)
        bluffing.append(points[seat].total)
        honest.append(played(seed, rules, [seat])[1][seat].total)
    print(f"Naming whoever was caught least is right {fmean(right):.0%} of the time. Chance is one in four.")
    print(
        f"A seat scores {fmean(bluffing):.1f} points when it may bluff, and {fmean(honest):.1f} when it may not."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
