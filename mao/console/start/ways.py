"""The ways in which people can sit down to play, which a new match and the tour both start from."""

from enum import Enum

from mao.evening.prompts import Choose, Flow, Option, back


class Way(Enum):
    """A way to play, whose value is how it is offered."""

    LAPTOP = "Round the laptop\nCards lie face up, and you talk aloud. The quickest way"
    PASSING = "Passing the laptop\nEach of you looks at your own hand, while the others look away"
    PHONES = "On phones\nEveryone holds their cards on their own phone, on this Wi-Fi"
    ALONE = "Alone\nAgainst bots, with rules for you to work out"

    @property
    def settings(self) -> dict[str, str]:
        """The settings that go with it."""
        speech = "aloud" if self in (Way.LAPTOP, Way.PASSING) else "typed"
        return {"hands": "face-up" if self is Way.LAPTOP else "hidden", "speech": speech}


def ask_the_way(last: str) -> Flow[Way | None]:
    """Ask how the players will play, starting at the way of this name."""
    options = [*(Option(way.value, way) for way in Way), back()]
    return (yield from Choose("How will you play?", [], options, start=Way.__members__.get(last.upper())))
