"""The way in and the way out: which game to start from, and keeping it under a name."""

from enum import Enum
from functools import partial
from pathlib import Path
from typing import assert_never

from mao.authoring.fairness import warning_about_game
from mao.core.text import counted, sanitised
from mao.errors import MaoError
from mao.evening.dealer import added_rules, own_rules
from mao.evening.prompts import Ask, Busy, Choose, Flow, InPrivate, Option, Read, Role, back, confirm
from mao.games import built_in_games, shelf
from mao.games.casting import lots_of, roles_of
from mao.games.loading import GameSpec
from mao.games.recipe import Recipe
from mao.trials.scenario import USUAL_SEATS
from rules_dsl import RuleError

LONGEST_TITLE = 40


class _Step(Enum):
    ROLES = "Change the special cards and phrases"
    SWITCHES = "Switch rules off, or on again"
    TYPE = "Add a rule of your own"
    LIBRARY = "Add a rule from the library"
    ADDED = "Read or remove the added rules"
    KEEP = "Keep it under a name"
    LEAVE = "Leave"


def our_own_mao() -> Flow[str | None]:
    """Let a dealer make or change a game in private. Returns its name, if it was kept and is to be played now."""
    kept: list[str] = []
    while not kept:
        try:
            recipe = yield from _from_the_shelf()
        except (MaoError, RuleError) as error:
            yield from _fault(error)
            continue
        if not recipe:
            return None
        yield from InPrivate("to set the secret rules", {"The dealer": partial(_work_on, recipe, kept)})
    name, title = shelf.file_name(kept[0]), kept[0]
    where = f"It is on the shelf, in {shelf.find(name, shelf.GAME)}"
    about = [where, "", f"Later, choose it for a new match, or type: mao play --game {name}"]
    return name if (yield from confirm(f"{title} is kept", "Play it now", "Not now", about)) else None


def _from_the_shelf() -> Flow[Recipe | None]:
    """Ask which game to work on. The others are watching, so it shows only names."""
    about = ["One of you sets the rules in private, and the others work them out."]
    while True:
        options: list[Option[Path | str]] = [Option("Make a new game", "new")]
        options += [Option(f"Change {name}", path) for name, path in shelf.kept(shelf.GAME).items()]
        if everything := [*shelf.kept(shelf.GAME).values(), *shelf.kept(shelf.RULES).values()]:
            options.append(Option("Throw something away", "throw"))
        if not (chosen := (yield from Choose("Our own Mao", about, [*options, back()]))):
            return None
        if isinstance(chosen, Path):
            return Recipe.read(chosen)
        if chosen == "throw":
            yield from _throw_away(everything)
        elif recipe := (yield from _new_recipe()):
            return recipe


def _new_recipe() -> Flow[Recipe | None]:
    specs = [
        spec
        for spec in map(GameSpec.read, built_in_games())
        if roles_of(spec.layers) and not lots_of(spec.layers)
    ]
    warning = ["You will see its secret rules. If you have yet to work them out, play first."]
    options = [Option(spec.layers[-1].title, Recipe(spec.name)) for spec in specs]
    return (yield from Choose("Start from which game?", warning, [*options, back()]))


def _throw_away(paths: list[Path]) -> Flow[None]:
    path = yield from Choose("Throw which away?", [], [*(Option(it.stem, it) for it in paths), back("None")])
    note = ["Matches that have begun keep their rules."]
    if path and (yield from confirm(f"Throw {path.stem} away?", "Yes", "No", note)):
        shelf.throw_away(path)


def _work_on(recipe: Recipe, kept: list[str]) -> Flow[None]:
    """Run the dealer's menu until they leave, or keep the game, whose title is then added to `kept`."""
    at_first, step = recipe.text(), _Step.ROLES
    steps = [Option(each.value, each, Role.BACK if each is _Step.LEAVE else Role.ANSWER) for each in _Step]
    while not kept:
        step = yield from Choose(recipe.title or "Our own Mao", _summary(recipe), steps, start=step)
        try:
            match step:
                case _Step.ROLES:
                    yield from own_rules.change_roles(recipe)
                case _Step.SWITCHES:
                    yield from own_rules.switch_rules(recipe)
                case _Step.TYPE:
                    yield from added_rules.type_one(recipe)
                case _Step.LIBRARY:
                    yield from added_rules.take_from_the_library(recipe)
                case _Step.ADDED:
                    yield from added_rules.read_or_remove(recipe)
                case _Step.KEEP:
                    if name := (yield from _keep(recipe)):
                        kept.append(name)
                case _Step.LEAVE:
                    ways = [Option("Go on with it", False), Option("Leave without keeping it", True)]
                    leave_anyway = Choose("Your changes are not kept", [], ways)
                    if recipe.text() == at_first or (yield from leave_anyway):
                        return
                case _:
                    assert_never(step)
        except (MaoError, RuleError) as error:
            yield from _fault(error)


def _fault(error: Exception) -> Read:
    return Read("That didn't work", str(error).splitlines())


def _summary(recipe: Recipe) -> list[str]:
    game = recipe.spec(added=False).game({})
    added = f"Added: {counted(len(recipe.rules), 'rule')}." if recipe.rules else "No rule has been added."
    return [f"In force: {' · '.join(game.rule_names(game.files))}.", "", added]


def _keep(recipe: Recipe) -> Flow[str | None]:
    """Play-test the game, ask for its title and put it on the shelf. Returns the title, if it was kept."""
    game = recipe.spec().game({})
    game.check_seats(min(USUAL_SEATS, game.settings.most_players))
    warning = yield from Busy("Bots are play-testing it…", lambda: warning_about_game(game))
    ways = [back("Change it"), Option("Keep it anyway", True)]
    if warning and not (yield from Choose("It may not play well", [warning], ways)):
        return None
    complaint, typed = list[str](), recipe.title
    while typed := (yield from Ask("What is it called?", ["Everyone will see the name.", *complaint], typed)):
        title = " ".join(sanitised(typed).split())
        try:
            _check_title(title)
            is_renamed = shelf.file_name(title) != shelf.file_name(recipe.title)
            replace_it = confirm(f"{title} is already on the shelf", "Replace it", "Don't")
            if is_renamed and shelf.find(title, shelf.GAME) and not (yield from replace_it):
                continue
            shelf.keep(title, shelf.GAME, recipe.text(title))
        except MaoError as error:
            complaint = ["", str(error)]
        else:
            return title
    return None


def _check_title(title: str) -> None:
    if not shelf.file_name(title):
        raise MaoError("A name needs a letter or a digit.")
    if len(title) > LONGEST_TITLE:
        raise MaoError(f"That name is too long. The limit is {LONGEST_TITLE} characters.")
    if shelf.file_name(title) in built_in_games():
        raise MaoError(f"{title} is one of the built-in games. Choose another name.")
