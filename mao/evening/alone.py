"""What someone who plays alone gets by default: a short match of mysteries, in which cracking them scores."""

from collections.abc import Mapping

from mao.core.settings import read_settings
from mao.games.loading import GameSpec

# The referee adds a rule before every hand, the first included, so the match opens with two.
MYSTERIES = {"mystery": "1", "new_rules": "referee", "insight": "3"}
LENGTH = {"last_hand": "3"}


def for_one(spec: GameSpec, changed: Mapping[str, str]) -> GameSpec:
    """Return a game with the defaults for someone alone, which their `changed` settings still override.

    A game to which no secret rules are added is left as it is.
    """
    if read_settings(spec.choices({})).new_rules == "none":
        return spec
    return spec._replace(defaults=MYSTERIES | ({} if "target" in changed else LENGTH))
