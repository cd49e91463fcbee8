"""From an idea to a rule that is sealed, or saved."""

from functools import cache, partial
from pathlib import Path

from mao.authoring.review import Draft, review
from mao.authoring.scratch import scratch_table
from mao.console.dialogs import ChooseScreen
from mao.console.editor.blanks import BlanksScreen
from mao.console.editor.scratch import ScratchScreen
from mao.console.editor.typing import Leaving, TypingScreen
from mao.console.field import Field
from mao.evening.live.scratch import ScratchTable
from mao.evening.prompts import Ask, Busy, Choose, Flow, Read, WriteRule, agree
from mao.evening.sealing import an_offer, without_doubts
from mao.games import Game
from mao.trials.scenario import USUAL_SEATS
from rules_dsl import RuleError, limits
from rules_dsl.editing.templates import TEMPLATES

_WAYS = (
    "Type it, in your own words",
    "Fill in the blanks of a template",
    "Let the referee offer three",
    "Add no rule",
)


def winners_rule(prompt: WriteRule) -> Flow[str | None]:
    text, suggest = _new_text(prompt.start), cache(prompt.suggest)
    edit = partial(_edit, "Your secret rule", prompt.game, prompt.seats, keep="Seal it")
    if prompt.start and (yield from edit(text, complaint=prompt.complaint)):
        return text.text
    while True:
        about = ["It will be in force from the next hand, and nobody will be told what it is."]
        way = yield Choose(f"{prompt.name}, add a secret rule", about, _WAYS)
        if way == 3:
            return None
        if way:
            offer = an_offer(suggest, "You can change it before it is sealed.", "Back")
            if not (start := (yield from _from_template() if way == 1 else offer)):
                continue
            text = _new_text(start)
        if (yield from edit(text, ready=bool(way))):
            return text.text


def write_file(path: Path | None, start: str, game: Game) -> Flow[None]:
    """`mao write`. A rule that the fairness test turns down can still be saved."""
    text = _new_text(start)
    while True:
        title = f"Writing {path.name}" if path else "Writing a rule"
        if not (yield from _edit(title, game, USUAL_SEATS, text, keep="Save it", must_be_fair=False)):
            options = ["Go on writing", "Save it as it is", "Leave without saving"]
            leaving = (
                2 if text.text == start else (yield Choose("Your changes are not saved", [], options, 0))
            )
            if leaving == 2:
                return
            if leaving == 0:
                continue
        path, saved = yield from _save(path, text.text)
        if saved:
            start = text.text
            if (
                yield from agree(
                    f"Saved as {path}", "Leave", "Go on writing", [f"Play it: mao play --rules {path}"]
                )
            ):
                return


def _new_text(text: str = "") -> Field:
    return Field(text, limit=limits.FILE_LENGTH, many_lines=True)


def _edit(
    title: str,
    game: Game,
    seats: int,
    text: Field,
    *,
    keep: str,
    complaint: str = "",
    ready: bool = False,
    must_be_fair: bool = True,
) -> Flow[bool]:
    """Returns whether the text is to be kept. If it is `ready`, it starts at the read-back."""
    while True:
        leaving = Leaving.DONE if ready else (yield TypingScreen(title, game, text, complaint))
        ready, complaint = False, ""
        if leaving is Leaving.BACK:
            return False
        if leaving is Leaving.TEMPLATE:
            if filled := (yield from _from_template()):
                text.cursor = len(text.text)
                text.insert(("\n" if text.text.strip() else "") + filled)
            continue
        if not (meant := (yield from without_doubts(game, text.text))):
            continue
        if meant != text.text:
            text.clear()
            text.insert(meant)
        draft = yield Busy("Bots are play-testing it…", partial(_reviewed, game, meant, seats))
        if draft and not draft.fair and must_be_fair:
            complaint = f"Turned down. {draft.reason}"
        elif draft and (yield from _read_back(draft, game, meant, keep)):
            return True


def _reviewed(game: Game, text: str, seats: int) -> Draft | None:
    try:
        return review(game, text, seats)
    except RuleError:
        return None  # The typing screen will show it.


def _read_back(draft: Draft, game: Game, text: str, keep: str) -> Flow[bool]:
    tries = 0
    while True:
        options = [keep, "Try it on a scratch table", "Change it"]
        chosen = yield ChooseScreen(Choose("The referee reads it back", draft.lines, options, escape=2))
        if chosen != 1:
            return bool(chosen == 0)
        tries += 1
        yield ScratchScreen(ScratchTable(scratch_table(game, text, tries)))


def _from_template() -> Flow[str | None]:
    while True:
        chosen = yield Choose("What kind of rule?", [], [each.title for each in TEMPLATES], len(TEMPLATES))
        if chosen == len(TEMPLATES):
            return None
        if text := (yield BlanksScreen(TEMPLATES[chosen])):
            return str(text)


def _save(path: Path | None, text: str) -> Flow[tuple[Path | None, bool]]:
    if path is None:
        name = yield Ask("Save as", ["File name:"], "my-rule")
        if not name:
            return None, False
        path = Path(name if name.lower().endswith(".mao") else f"{name}.mao")
        if path.is_file() and not (yield from agree(f"{path} already exists", "Replace it", "Don't")):
            return None, False
    # Written beside the file and then moved over it, so that a full disk can't cost the old text.
    spare = path.with_name(f".{path.name}.new")
    try:
        spare.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
        spare.replace(path.resolve())
    except OSError as error:
        yield Read(
            "Not saved", [f"Can't write {path}: {error.strerror}.", "Save again to choose another name."]
        )
        return None, False
    return path, True
