"""Changing the rules that a game comes with."""

from mao.errors import MaoError
from mao.evening.prompts import Ask, Choose, Flow
from mao.games.casting import lots_of, roles_of
from mao.games.leaving_out import is_called
from mao.games.loading import GameSpec
from mao.games.recipe import Recipe
from mao.games.roles import NOTHING, Filling, in_words, known_cast, read_filling, retitled, what_fills


def change_roles(recipe: Recipe) -> Flow[None]:
    chosen = 0
    while True:
        layers = recipe.spec().layers
        roles, lots = roles_of(layers), lots_of(layers)
        labels = [_label(name, lots.get(role, ((role,),))) for name, role in roles.items()]
        chosen = yield Choose(
            "Special cards and phrases",
            ["Choose one to change it."],
            [*labels, "Done"],
            len(labels),
            start=chosen,
        )
        if chosen == len(labels):
            return
        name, role = list(roles.items())[chosen]
        if (filling := (yield from _ask_for(role, labels[chosen]))) is not None:
            recipe.cast[name] = ", ".join(filling) or NOTHING


def _label(name: str, fillings: tuple[Filling, ...]) -> str:
    filled_by = in_words(fillings[0]) if len(fillings) == 1 else "left to the seed"
    return f"{name.replace('_', ' ').capitalize()}: {filled_by}"


def _ask_for(role: str, label: str) -> Flow[Filling | None]:
    help_text = f"Give {what_fills(role)}, or '{NOTHING}'."
    while typed := (yield Ask(label, [help_text])):
        try:
            return read_filling(role, typed)
        except MaoError as error:
            help_text = str(error)
    return None


def switch_rules(recipe: Recipe) -> Flow[None]:
    """Matching by suit or rank isn't on offer: without it, no card could be played."""
    extended, chosen = GameSpec.of("", recipe.spec().layers[:-1]).game({}), 0
    names = extended.rule_names(file for file in extended.files if file.secret)
    cast = known_cast(lots_of(recipe.spec().layers))
    while True:
        off = [[each for each in recipe.without if is_called(name, each, {})] for name in names]
        labels = [
            f"{retitled(name, cast)}: {'off' if it else 'on'}" for name, it in zip(names, off, strict=True)
        ]
        about = ["Choose a rule to switch it off, or on again."]
        chosen = yield Choose("The game's own rules", about, [*labels, "Done"], len(labels), start=chosen)
        if chosen == len(labels):
            return
        if off[chosen]:
            recipe.without = [each for each in recipe.without if each not in off[chosen]]
        else:
            recipe.without.append(names[chosen])
