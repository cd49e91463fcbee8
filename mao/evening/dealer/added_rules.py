"""Adding rules to a game: typed, from the library, or from the shelf."""

import secrets
from functools import partial

from mao.authoring.fairness import on_sealing, playtest
from mao.authoring.invent import invent
from mao.core.text import brief, clipped
from mao.evening.prompts import Ask, Busy, Choose, Flow, WriteRule
from mao.games import shelf
from mao.games.library import library_names, locate, read_rules, summary_of
from mao.games.recipe import Recipe
from mao.games.text_files import read_text
from mao.rulebook import Rulebook
from mao.trials.scenario import USUAL_SEATS

_EVERYTHING = "all"


def type_one(recipe: Recipe) -> Flow[None]:
    rules = Rulebook(recipe.menu().game({}))
    prompt = WriteRule("Dealer", rules.game, USUAL_SEATS, lambda: invent(rules, secrets.token_hex(), 3))
    while text := (yield prompt):
        if not (reason := (yield Busy("Bots are play-testing it…", partial(on_sealing, rules, text)))):
            recipe.rules.append(rules.game.plain_text(text) + "\n")
            return
        prompt = prompt._replace(start=text, complaint=f"Turned down. {reason}")


def take_from_the_library(recipe: Recipe) -> Flow[None]:
    name = yield from _look_up(
        [each for each in (*shelf.kept(shelf.RULES), *library_names()) if each not in recipe.rules]
    )
    if not name:
        return
    rules = Rulebook(recipe.menu().game({}))
    texts = [rules.game.plain_text(text) + "\n" for text in read_rules(name, rules.game)]
    verdicts = yield Busy("Bots are play-testing it…", lambda: [playtest(rules, text) for text in texts])
    doubts = [doubt for verdict in verdicts if (doubt := verdict.reason or verdict.warning)]
    lines = [*doubts, *([""] if doubts else []), *"".join(texts).splitlines()]
    if (yield Choose(name, lines, ["Add it anyway" if doubts else "Add it", "Leave it out"], 1)) == 0:
        # Kept rules are copied, so that the game outlasts them.
        recipe.rules += [name] if name in library_names() else texts


def _look_up(names: list[str]) -> Flow[str | None]:
    labels = {name: f"{name}: {summary_of(name)}" for name in names}
    about = [f"Type a word to look for, such as 'king' or 'knock', or '{_EVERYTHING}'."]
    while typed := (yield Ask("The library", about)).casefold():
        found = [name for name in names if typed == _EVERYTHING or typed in labels[name].casefold()]
        if not found:
            about[1:] = ["", f"No rule has '{brief(typed)}' in its name or its summary."]
            continue
        chosen = yield Choose(
            "Which rule?", [], [*map(labels.__getitem__, found), "None of these"], len(found)
        )
        if chosen < len(found):
            return str(found[chosen])
    return None


def read_or_remove(recipe: Recipe) -> Flow[None]:
    while True:
        labels = [clipped(" ".join(entry.split()), 68) for entry in recipe.rules]
        about = [] if labels else ["There are none yet."]
        chosen = yield Choose("The added rules", about, [*labels, "Done"], len(labels))
        if chosen == len(labels):
            return
        entry = recipe.rules[chosen]
        text = entry if "\n" in entry else read_text(locate(entry, shelf.folder()))
        if (yield Choose("An added rule", text.splitlines(), ["Leave it in", "Remove it"], 0)):
            del recipe.rules[chosen]
