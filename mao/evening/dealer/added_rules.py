"""Adding rules to a game: typed, from the library, or from the shelf."""

import secrets
from functools import partial

from mao.authoring.fairness import on_sealing, playtest
from mao.authoring.invent import invent
from mao.core.columns import clipped
from mao.core.text import excerpt
from mao.evening.prompts import Ask, Busy, Choose, Flow, Option, back, confirm
from mao.evening.writing import Purpose, Writing
from mao.games import shelf
from mao.games.library import library_names, locate, read_rules, summary_of
from mao.games.recipe import Recipe
from mao.games.text_files import read_text
from mao.rulebook import Rulebook
from mao.trials.scenario import USUAL_SEATS

_EVERYTHING = "all"


def type_one(recipe: Recipe) -> Flow[None]:
    """Let the dealer write a rule, and add it to the game if it plays fairly there."""
    rules = Rulebook(recipe.spec().game({}))
    writing = Writing(Purpose.RULE, "Dealer, add a secret rule", [], rules.game, USUAL_SEATS)
    writing.suggest = lambda _: invent(rules, secrets.token_hex(), 3)
    while text := (yield from writing.run()):
        if not (reason := (yield from Busy("Bots are play-testing it…", partial(on_sealing, rules, text)))):
            recipe.rules.append(rules.game.plain_text(text) + "\n")
            return
        writing.complaint = f"Turned down. {reason}"


def take_from_the_library(recipe: Recipe) -> Flow[None]:
    name = yield from _look_up(
        [each for each in (*shelf.kept(shelf.RULES), *library_names()) if each not in recipe.rules]
    )
    if not name:
        return
    rules = Rulebook(recipe.spec().game({}))
    texts = [rules.game.plain_text(text) + "\n" for text in read_rules(name, rules.game)]
    verdicts = yield from Busy("Bots are play-testing it…", lambda: [playtest(rules, text) for text in texts])
    doubts = [doubt for verdict in verdicts if (doubt := verdict.reason or verdict.warning)]
    lines = [*doubts, *([""] if doubts else []), *"".join(texts).splitlines()]
    if (yield from confirm(name, "Add it anyway" if doubts else "Add it", "Leave it out", lines)):
        # Kept rules are copied, so that the game outlasts them.
        recipe.rules += [name] if name in library_names() else texts


def _look_up(names: list[str]) -> Flow[str | None]:
    labels = {name: f"{name}: {summary_of(name)}" for name in names}
    about = [f"Type a word to look for, such as 'king' or 'knock', or '{_EVERYTHING}'."]
    while typed := (yield from Ask("The library", about)).casefold():
        found = [name for name in names if typed == _EVERYTHING or typed in labels[name].casefold()]
        if not found:
            about[1:] = ["", f"No rule has '{excerpt(typed)}' in its name or its summary."]
            continue
        options = [Option(labels[name], name) for name in found]
        if chosen := (yield from Choose("Which rule?", [], [*options, back("None of these")])):
            return chosen
    return None


def read_or_remove(recipe: Recipe) -> Flow[None]:
    while True:
        options = [Option(clipped(" ".join(it.split()), 68), place) for place, it in enumerate(recipe.rules)]
        about = [] if options else ["There are none yet."]
        if (chosen := (yield from Choose("The added rules", about, [*options, back("Done")]))) is None:
            return
        entry = recipe.rules[chosen]
        text = entry if "\n" in entry else read_text(locate(entry, shelf.folder()))
        if (
            yield from Choose(
                "An added rule", text.splitlines(), [back("Leave it in"), Option("Remove it", True)]
            )
        ):
            del recipe.rules[chosen]
