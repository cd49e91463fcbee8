import pytest

from mao.authoring.masking import CALL, as_sealed
from mao.evening.cracking import crack
from mao.evening.ending.again import what_next
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.prompts import Build, Busy, Choose, Typed, TypeRule
from mao.evening.record import note_win
from mao.games import load_game
from mao.rulebook import Rulebook
from mao.saves.progress import Progress, Section
from mao.saves.records import Setup

HELLO = 'when a black 9 is played: the player must say "Hello"'
PSST = 'when a card is played: everyone must say "Psst"'
SPEND = 0


def after_a_hand(game="mao", rules=(PSST, HELLO)):
    host = Host.start(Setup(load_game(game), ("Ann", "Bo", "Cy"), {}, 1), list(rules), [1, 1])
    host.deal()
    host.play(0, host.match.read(0, "look"))
    host.play(1, host.match.read(1, host.match.view_from(1).hand[0].code))
    for seat in (1, 2, 0, 1, 2):
        host.play(seat, host.match.read(seat, "draw"))
    host.end_hand()
    return host


def shown(host, *answers):
    """The prompts that Ann is shown, if she gives these answers."""
    flow, prompts, reply, answers = crack(Interval(host), 0), [], None, list(answers)
    while True:
        try:
            prompt = flow.send(reply)
        except StopIteration:
            return prompts
        prompts += [] if isinstance(prompt, Busy) else [prompt]
        reply = prompt.work() if isinstance(prompt, Busy) else answers.pop(0) if answers else None
        if isinstance(prompt, TypeRule):
            reply = Typed(reply, None if reply else prompt.options[-1].value)
        elif isinstance(prompt, Build):
            labels = [option.label for option in prompt.options]
            reply = Typed("", prompt.options[labels.index(reply) if reply in labels else reply].value)
        elif isinstance(prompt, Choose):
            reply = prompt.options[reply].value


def test_a_theory_finds_its_rule_without_a_number_and_shows_it():
    host = after_a_hand()
    *_, reading, result = shown(host, "black nines say hello", SPEND)
    assert "a black 9" in "".join(piece.text for piece in reading.prose[0])
    assert result.title == "Cracked!" and 'a black 9, you must say "Hello"' in result.lines[3]
    assert (host.ledger.cracks, Interval(host).crackable(0)) == ([(0, 2)], [])
    assert list(Progress().sections[Section.CRACKED].values()) == ["Ann"]


def test_a_near_miss_gets_one_counter_example_that_shows_no_other_rule():
    host = after_a_hand()
    result = shown(host, "nines say hello", SPEND)[-1]
    assert result.lines[-3:-1] == [
        "  By the rule:   nothing happens.",
        '  By the theory: Ada must say "hello".',
    ]
    card = result.lines[0].cards[-1][0]
    assert (card.value, card.colour) == (9, "red")
    assert (host.ledger.cracks, Interval(host).crackable(0)) == ([], [])


def test_of_two_rules_with_its_effect_a_theory_is_set_against_the_nearer():
    host = after_a_hand(rules=['when a card is drawn: the player must say "Hello"', HELLO])
    assert shown(host, "nines say hello", SPEND)[-1].lines[0].cards[-1][0].colour == "red"


@pytest.mark.parametrize(
    ("game", "theory"), [("mao", "nines reverse"), ("mao-masquerade", "nines say hello")]
)
def test_there_is_none_for_another_effect_or_in_a_masquerade(game, theory):
    assert shown(after_a_hand(game), theory, SPEND)[-1].title == "Not yet"


def test_at_a_masquerade_a_theory_need_not_mention_the_call_that_hides_a_phrase():
    host = after_a_hand("mao-masquerade", (PSST, as_sealed(load_game("mao-masquerade"), HELLO)))
    assert shown(host, "black nines say hello", SPEND)[-1].title == "Cracked!"


def test_a_theory_that_is_not_read_or_is_taken_back_costs_nothing():
    host = after_a_hand()
    prompts = shown(host, "nines zzz", "Back", "Type it instead", "nines reverse", "Type it instead", "")
    assert "«zzz»" in prompts[1].complaint
    assert (prompts[3].start, prompts[5].start) == ("nines zzz", "nines reverse")
    assert Interval(host).crackable(0) == [1, 2]


def test_a_rule_goes_by_the_calls_that_were_heard_and_no_others():
    host = after_a_hand()
    host.ledger.calls = [("Failure to say 'Hello'", 2)]
    assert shown(host, "")[0].lines[2] == "  Rule 2, Bo's: no call heard yet"
    host.ledger.calls = [(event.call, 2) for event in host.match.log if hasattr(event, "call")]
    assert "Rule 2, Bo's: \"" in shown(host, "")[0].lines[2]


def test_two_rules_that_make_one_call_both_go_by_it():
    game = load_game("mao-masquerade")
    host = after_a_hand(
        game.name,
        [as_sealed(game, f'when a card is drawn: the player must say "{it}"') for it in ("Oh", "Ah")],
    )
    assert [CALL in option for option in shown(host, "")[0].lines[:4]] == [False, True, True, False]


def test_a_win_is_counted_once():
    host = after_a_hand()
    note_win(host)
    host.match.standing = host.match.standing._replace(scores=(0, 0, 1))
    for _ in range(2):
        note_win(host)
    assert list(Progress().sections[Section.WON].values()) == ["Cy"]


def with_the_rules(host):
    flow = what_next(host, "Leave")
    options = next(flow).options
    with pytest.raises(StopIteration) as end:
        flow.send(next(it.value for it in options if it.label == "Rematch, with the added rules"))
    again = end.value.value
    again.deal()
    again.end_hand()
    return again


@pytest.mark.parametrize("game", ["mao", "mao-masquerade"])
def test_a_rule_that_a_player_has_been_shown_scores_nothing_in_any_rematch(game):
    host = after_a_hand(game)
    shown(host, "black nines say hello", SPEND)
    host = with_the_rules(with_the_rules(host))
    assert [Interval(host).crackable(seat) for seat in range(3)] == [[1], [], [1, 2]]
    host.ledger.revealed = 2
    assert Interval(with_the_rules(host)).crackable(2) == []


@pytest.mark.parametrize("hands_later", [0, 1])
def test_a_theory_is_judged_by_the_rule_as_it_was_played(hands_later):
    def after_a_mend():
        host = after_a_hand()
        host.added.reword(host.match.rules.added[1], HELLO.replace("Hello", "Hullo"))
        for _ in range(hands_later):
            host.deal()
            host.end_hand()
        return host

    for theory, title in [("black nines say hello", "Cracked!"), ("nines say hello", "Not quite")]:
        result = shown(after_a_mend(), theory, SPEND)[-1]
        assert result.title == title
        assert "Hullo" not in str(result)


def test_typing_your_own_rule_does_not_crack_its_twin():
    host = after_a_hand("mao-masquerade", (HELLO, HELLO))
    host.match.rules = Rulebook(
        host.match.game, [it._replace(author=it.number - 1) for it in host.match.rules.added]
    )
    assert "You know that one" in [it.title for it in shown(host, HELLO, SPEND)]
    assert (host.ledger.cracks, host.ledger.tried) == ([], [])
