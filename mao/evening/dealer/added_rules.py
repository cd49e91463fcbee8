"""Adding rules to a game: typed, from the library, or from the shelf."""

import secrets
from functools import partial

from mao.authoring.fairness import on_sealing, playtest
from mao.authoring.invent import invent
from mao.core.columns import clipped
from mao.core.text import excerpt
from mao.evening.prompts import Ask, Busy, Choose, Flow, Option, back, confirm
from mao.evening.read_back import explained, in_prose
from mao.evening.writing import Purpose, Writing
from mao.games import Game, shelf
from mao.games.library import catalogue, library_names, locate, read_rules, summary_of
from mao.games.recipe import Recipe
from mao.games.text_files import read_text
from mao.rulebook import Rulebook
from mao.trials.scenario import USUAL_SEATS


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
    """Let the dealer pick a rule from the shelf or the library, read it and add it to the game."""
    labels = {name: f"{name}: {summary_of(name)}" for name in shelf.kept(shelf.RULES)}
    labels |= {name: f"{title}: {summary}" for name, title, summary in catalogue()}
    if not (name := (yield from _look_up({it: labels[it] for it in labels if it not in recipe.rules}))):
        return
    rules = Rulebook(recipe.spec().game({}))
    texts = [rules.game.plain_text(text) + "\n" for text in read_rules(name, rules.game)]
    verdicts = yield from Busy("Bots are play-testing it…", lambda: [playtest(rules, text) for text in texts])
    doubts = [doubt for verdict in verdicts if (doubt := verdict.reason or verdict.warning)]
    lines = [*doubts, *(yield from _explaining(rules.game, texts))]
    if (yield from confirm(labels[name], "Add it anyway" if doubts else "Add it", "Leave it out", lines)):
        # Kept rules are copied, so that the game outlasts them.
        recipe.rules += [name] if name in library_names() else texts


def _look_up(labels: dict[str, str]) -> Flow[str | None]:
    """Ask for one of these rules, from the whole list or from those that have a word in their label."""
    found, about = [*labels], list[str]()
    while True:
        options = [Option("Look for a word…", ""), *(Option(labels[name], name) for name in found)]
        if (chosen := (yield from Choose("The library", about, [*options, back("None of these")]))) != "":
            return chosen
        typed = yield from Ask("The library", ["Type a word to look for, such as 'king' or 'knock'."])
        found = [name for name in labels if typed.casefold() in f"{name} {labels[name]}".casefold()]
        about = [] if found else [f"No rule has '{excerpt(typed)}' in its title or its summary."]


def _explaining(game: Game, texts: list[str]) -> Busy[list[str]]:
    return Busy(
        "Finding examples…", lambda: [line for text in texts for line in explained(game, text, USUAL_SEATS)]
    )


def read_or_remove(recipe: Recipe) -> Flow[None]:
    """List the rules that the dealer has added, and show each with the choice of taking it out."""
    game = recipe.spec().game({})
    while True:
        texts = [it if "\n" in it else read_text(locate(it, shelf.folder())) for it in recipe.rules]
        prose = [in_prose(game, text) for text in texts]
        options = [Option(clipped(it[0], 68) if it else "An empty rule", at) for at, it in enumerate(prose)]
        about = [] if options else ["There are none yet."]
        if (chosen := (yield from Choose("The added rules", about, [*options, back("Done")]))) is None:
            return
        lines = (yield from _explaining(game, [texts[chosen]])) if prose[chosen] else []
        if (yield from Choose("An added rule", lines, [back("Leave it in"), Option("Remove it", True)])):
            del recipe.rules[chosen]
