from pathlib import Path

from mao.trials.features import Feature, features_in
from rules_dsl import parse


def test_a_rule_has_the_features_of_all_its_parts():
    features = features_in(parse("when a red card is played on a 4 and hand size is 2: reverse"))
    assert (
        Feature.COLOUR | Feature.RANK | Feature.CARD_UNDER | Feature.HAND_SIZE | Feature.REVERSAL in features
    )
    assert not features & (Feature.HISTORY | Feature.SPEECH | Feature.SUIT)


def test_every_part_of_the_language_is_classified():
    every_part = Path(__file__).parents[1] / "rules_dsl" / "every_part.mao"
    assert features_in(parse(every_part.read_text("utf-8")))
