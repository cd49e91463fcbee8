"""The dealer's menus for changing the rules that a game comes with."""

from mao.errors import MaoError
from mao.evening.prompts import Ask, Choose, Flow, Option, back
from mao.games.casting import lots_of, roles_of
from mao.games.leaving_out import is_called
from mao.games.loading import GameSpec
from mao.games.recipe import Recipe
from mao.games.roles import NOTHING, Filling, in_words, known_cast, read_filling, retitled, what_fills


def change_roles(recipe: Recipe) -> Flow[None]:
    """Let the dealer change which cards and phrases the game's rules are about."""
    name = None
    while True:
        layers = recipe.spec().layers
        roles, lots = roles_of(layers), lots_of(layers)
        labels = {name: _label(name, lots.get(role, ((role,),))) for name, role in roles.items()}
        options = [*(Option(label, name) for name, label in labels.items()), back("Done")]
        name = yield from Choose(
            "Special cards and phrases", ["Choose one to change it."], options, start=name
        )
        if not name:
            return
        if (filling := (yield from _ask_for(roles[name], labels[name]))) is not None:
            recipe.cast[name] = ", ".join(filling) or NOTHING


def _label(name: str, fillings: tuple[Filling, ...]) -> str:
    filled_by = in_words(fillings[0]) if len(fillings) == 1 else "left to the seed"
    return f"{name.replace('_', ' ').capitalize()}: {filled_by}"


def _ask_for(role: str, label: str) -> Flow[Filling | None]:
    help_text = f"Give {what_fills(role)}, or '{NOTHING}'."
    while typed := (yield from Ask(label, [help_text])):
        try:
            return read_filling(role, typed)
        except MaoError as error:
            help_text = str(error)
    return None


def switch_rules(recipe: Recipe) -> Flow[None]:
    """Let the dealer switch the game's secret rules off and on. Matching stays, or no card could be played."""
    extended, chosen = GameSpec.of("", recipe.spec().layers[:-1]).game({}), None
    names = extended.rule_names(file for file in extended.files if file.secret)
    cast = known_cast(lots_of(recipe.spec().layers))
    while True:
        off = {name: [each for each in recipe.without if is_called(name, each, {})] for name in names}
        options = [Option(f"{retitled(name, cast)}: {'off' if off[name] else 'on'}", name) for name in names]
        about = ["Choose a rule to switch it off, or on again."]
        chosen = yield from Choose("The game's own rules", about, [*options, back("Done")], start=chosen)
        if not chosen:
            return
        if off[chosen]:
            recipe.without = [each for each in recipe.without if each not in off[chosen]]
        else:
            recipe.without.append(chosen)
