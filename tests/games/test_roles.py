"""Game files that give roles to other cards and phrases, leave rules out by name, and hold rules of their own."""

import pytest

from mao import MaoError, load_game
from mao.scenes import mismatches, read_scenes, run_scene
from rules_dsl import RuleError


@pytest.fixture
def own(tmp_path):
    def load(text, name="own.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return load_game(str(tmp_path / name))

    return load


def names(game):
    return game.rule_names(game.files)


def text_of(game):
    return "\n".join(file.text for file in game.files)


def test_the_new_cast_is_refereed_and_the_old_is_ordinary(own, tmp_path):
    own(
        "extends: mao\n"
        "cast: {Reverse: [4, Queens], skip: none, wild: K, debt: two, named suit: ♦, wish_ends: safe trip}"
    )
    (tmp_path / "scene.yaml").write_text("""
game: own.yaml
hands: {Ann: AH 7H 2H JC 9C 9S, Bo: QH 2C KS 8C 8S 8H, Cy: 4H 3D 3C 3S 3H}
pile: 10H
turn: Ann
moves: |
  Ann: ah
    == turn Bo
  Bo: qh
    == turn Ann
  Ann: jc
    => Ann +1 Bad card
  Ann: 7h
  Cy: 4h
    == turn Ann
  Ann: 2h have a safe trip
  Bo: 2c have a very safe trip
  Cy: draw
    == Cy has 6
  Cy: 3c
  Ann: 9c
  Bo: ks diamonds
  Cy: 3d
    => Cy +1 Failure to say 'three of diamonds'
""")
    [scene] = read_scenes(tmp_path / "scene.yaml")
    assert [wrong for outcome in run_scene(scene) for wrong in mismatches(outcome)] == []


def test_a_rule_is_renamed_for_its_new_cards(own):
    renamed = names(own("extends: mao\ncast: {reverse: 6 Q, skip: none, nearly_out: nearly home}"))
    assert {"Sixes and queens reverse", "Nearly home"} <= set(renamed)
    assert not {"Twos reverse", "Aces skip", "Last card"} & set(renamed)


def test_two_roles_can_trade_places_and_be_recast_again(own):
    own(
        "extends: mao\ncast: {reverse: A, skip: 2, wild: 2}\nrules: |\n  when a 2 is played: skip 2 players",
        "a.yaml",
    )
    text = text_of(own("extends: a.yaml\ncast: {wild: 9}"))
    for rule in (
        "an ace is played: reverse",
        "a 2 is played: skip the next",
        "a 9 may be",
        "a 2 is played: skip 2",
    ):
        assert rule in text


@pytest.mark.parametrize("game", ["mao", "mao-school", "mao-cambridge", "mao-chatty"])
def test_every_mao_declares_the_cards_that_its_rules_name(own, game):
    text = text_of(
        own(f"extends: {game}\ncast: {{reverse: 3, skip: 4, wild: 5, debt: 6, named_suit: hearts}}")
    )
    assert all(f"when a {new} is played" in text for new in ("3", "4", "5", "6", "heart"))
    assert not any(f" {old} is played" in text for old in ("2", "7", "8", "10", "ace", "jack", "spade"))


@pytest.mark.parametrize("typed", ["Twos reverse", "twos  REVERSE", "“Twos reverse”"])
def test_a_rule_is_left_out_by_its_name_in_any_case(own, typed):
    left = names(own(f"title: Our Mao\nextends: mao\nwithout: [{typed}]"))
    assert left == [name for name in names(load_game("mao")) if name != "Twos reverse"]


def test_a_recast_rule_answers_to_its_new_name_too(own):
    own("extends: mao\ncast: {reverse: 9}", "a.yaml")
    assert "reverse" not in text_of(own("extends: a.yaml\nwithout: [nines reverse, MAO/Silence]"))


def test_what_a_dropped_rule_declared_is_still_there_for_the_others(own):
    first = 'rule "A"\n  counter runs\n  when a 4 is played: add 1 to runs'
    own(f'rules: |\n  {first}\n  rule "B"\n  when a 5 is played and runs is 0: reverse', "a.yaml")
    assert names(own("extends: a.yaml\nwithout: a")) == ["Match the suit or the rank", "B"]


def test_the_error_lists_open_rules_and_hints_at_no_secret_one(own):
    with pytest.raises(
        MaoError, match=r"line 2: .* 'Match the suit or the rank'.*mao games mao --spoil"
    ) as refusal:
        own("extends: mao\nwithout: [Two reverses]")
    secret = [name for name in names(load_game("mao"))[1:] if name != "Mao"]
    assert not any(name in str(refusal.value) for name in secret)
    with pytest.raises(MaoError, match="Did you mean 'Eights skip'"):
        own("extends: mau-mau\nwithout: [Eigths skip]")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cast: {revers: 9}", "line 2: .* Did you mean 'reverse'"),
        ("cast: {reverse: 11}", "line 2: '11' won't do here. Give ranks"),
        ("cast: {reverse: }", "line 2: '' won't do"),
        ("cast: {named_suit: 4}", "Give suits"),
        ("cast: {out: 'a {card}'}", "can't be a phrase"),
        ("cast: {out: '!!'}", "can't be a phrase"),
        (f"cast: {{out: {'ha' * 31}}}", "limit is 60"),
        ("cast: {wild: {one_of: []}}", "needs a list"),
        ("cast: {wild: {any: [4]}}", "Unknown key 'any'"),
        ("cast: [4]", "Keys and values"),
        ('rules: ["Hearts reverse\\n", "Fives skip\\n"]', "Two rules are written out"),
    ],
)
def test_a_mistake_is_explained(own, line, message):
    with pytest.raises(MaoError, match=message):
        own(f"extends: mao\n{line}")


def test_a_mistake_in_a_rule_that_is_written_out_says_which(own):
    with pytest.raises(RuleError, match=r"own\.yaml, the rule at line 4"):
        own("extends: mao\nrules:\n  - |\n    when a qeen is played: reverse\n")


@pytest.mark.parametrize("last", ["", "extends: mao-masquerade"])
def test_twenty_games_may_extend_one_another_but_no_more(own, last):
    own(f"title: The first\n{last}", "1.yaml")
    for place in range(2, 21):
        game = own(f"extends: {place - 1}.yaml", f"{place}.yaml")
    assert game.title == "20"
    with pytest.raises(MaoError, match="limit is 20"):
        own("extends: 20.yaml")


def test_a_title_in_turkish_capitals_is_left_as_it_is(own):
    game = own('roles: {r: 9}\ncast: {r: 4}\nrules: |\n  rule "NİNES"\n  when a 9 is played: reverse\n')
    assert "NİNES" in game.rule_names(game.files)
