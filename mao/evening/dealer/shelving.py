"""The way in and the way out: which game to start from, and keeping it under a name."""

from enum import Enum
from functools import partial
from typing import assert_never

from mao.authoring.fairness import warning_about_game
from mao.core.text import counted, harmless
from mao.errors import MaoError
from mao.evening.dealer import added_rules, own_rules
from mao.evening.prompts import Aside, Ask, Busy, Choose, Flow, InPrivate, Read, agree
from mao.games import built_in_games, shelf
from mao.games.casting import lots_of, roles_of
from mao.games.loading import Menu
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
    """Returns the name of the game that was kept, if one was."""
    kept: list[str] = []
    while not kept:
        try:
            recipe = yield from _from_the_shelf()
        except (MaoError, RuleError) as error:
            yield _fault(error)
            continue
        if not recipe:
            return None
        yield InPrivate(
            "to set the secret rules", [Aside(0, "The dealer", partial(_work_on, recipe, kept))], alone=False
        )
    name, title = shelf.file_name(kept[0]), kept[0]
    where = f"It is on the shelf, in {shelf.find(name, shelf.GAME)}"
    yield Read(f"{title} is kept", [where, "", f"Choose it for a new match, or type: mao play --game {name}"])
    return name


def _from_the_shelf() -> Flow[Recipe | None]:
    """All of this is public, so it shows only names."""
    about = ["One of you sets the rules in private, and the others work them out."]
    while True:
        games, everything = shelf.kept(shelf.GAME), [*shelf.kept(shelf.GAME), *shelf.kept(shelf.RULES)]
        options = ["Make a new game", *(f"Change {name}" for name in games)]
        options += ["Throw something away"] if everything else []
        chosen = yield Choose("Our own Mao", about, [*options, "Back"], len(options))
        if chosen == len(options):
            return None
        if chosen > len(games):
            yield from _throw_away()
        elif chosen:
            return Recipe.read(list(games.values())[chosen - 1])
        elif recipe := (yield from _new_recipe()):
            return recipe


def _new_recipe() -> Flow[Recipe | None]:
    menus = [
        menu
        for menu in map(Menu.read, built_in_games())
        if roles_of(menu.layers) and not lots_of(menu.layers)
    ]
    warning = ["You will see its secret rules. If you have yet to work them out, play first."]
    titles = [menu.layers[-1].title for menu in menus]
    chosen = yield Choose("Start from which game?", warning, [*titles, "Back"], len(menus))
    return Recipe(menus[chosen].name) if chosen < len(menus) else None


def _throw_away() -> Flow[None]:
    paths = [*shelf.kept(shelf.GAME).values(), *shelf.kept(shelf.RULES).values()]
    chosen = yield Choose("Throw which away?", [], [*(path.stem for path in paths), "None"], len(paths))
    note = ["Matches that have begun keep their rules."]
    if chosen < len(paths) and (yield from agree(f"Throw {paths[chosen].stem} away?", "Yes", "No", note)):
        shelf.throw_away(paths[chosen])


def _work_on(recipe: Recipe, kept: list[str]) -> Flow[None]:
    """If the game is kept, its title is added to `kept`."""
    at_first, steps, chosen = recipe.text(), list(_Step), 0
    while not kept:
        title, labels = recipe.title or "Our own Mao", [step.value for step in steps]
        chosen = yield Choose(title, _summary(recipe), labels, steps.index(_Step.LEAVE), start=chosen)
        try:
            match step := steps[chosen]:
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
                    options = ["Go on with it", "Leave without keeping it"]
                    if recipe.text() == at_first or (yield Choose("Your changes are not kept", [], options)):
                        return
                case _:
                    assert_never(step)
        except (MaoError, RuleError) as error:
            yield _fault(error)


def _fault(error: Exception) -> Read:
    return Read("That didn't work", str(error).splitlines())


def _summary(recipe: Recipe) -> list[str]:
    game = recipe.menu(added=False).game({})
    added = f"Added: {counted(len(recipe.rules), 'rule')}." if recipe.rules else "No rule has been added."
    return [f"In force: {' · '.join(game.rule_names(game.files))}.", "", added]


def _keep(recipe: Recipe) -> Flow[str | None]:
    """Returns its title, if it is kept."""
    game = recipe.menu().game({})
    game.check_seats(min(USUAL_SEATS, game.settings.most_players))
    warning = yield Busy("Bots are play-testing it…", lambda: warning_about_game(game))
    if warning and not (yield Choose("It may not play well", [warning], ["Change it", "Keep it anyway"], 0)):
        return None
    complaint, typed = list[str](), recipe.title
    while typed := (yield Ask("What is it called?", ["Everyone will see the name.", *complaint], typed)):
        title = " ".join(harmless(typed).split())
        try:
            _check_title(title)
            is_anothers = shelf.file_name(title) != shelf.file_name(recipe.title) and shelf.find(
                title, shelf.GAME
            )
            if is_anothers and not (
                yield from agree(f"{title} is already on the shelf", "Replace it", "Don't")
            ):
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
