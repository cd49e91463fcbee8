"""From an idea to a rule that is sealed, or saved."""

from pathlib import Path

from mao.authoring.review import Draft, question, review
from mao.authoring.scratch import scratch_table
from mao.console.dialogs import ChooseScreen
from mao.console.editor.blanks import BlanksScreen
from mao.console.editor.scratch import ScratchScreen
from mao.console.editor.typing import Leaving, TypingScreen
from mao.console.field import Field
from mao.evening.live.scratch import ScratchTable
from mao.evening.prompts import Ask, Busy, Choose, Flow, Read, WriteRule, agree
from mao.games import Game
from mao.rulebook import Rulebook
from rules_dsl import RuleError, limits
from rules_dsl.editing.templates import TEMPLATES

_WAYS = (
    "Type it, in your own words",
    "Fill in the blanks of a template",
    "Let the referee offer three",
    "Add no rule",
)


def winners_rule(prompt: WriteRule) -> Flow[str | None]:
    text, offers = _new_text(), list[str]()
    while True:
        about = ["It will be in force from the next hand, and nobody will be told what it is."]
        way = yield Choose(f"{prompt.name}, add a secret rule", about, _WAYS)
        if way == 3:
            return None
        if way:
            offers = offers or ((yield Busy("The referee is thinking…", prompt.suggest)) if way == 2 else [])
            start = yield from (_from_template() if way == 1 else _from_offers(offers))
            if not start:
                continue
            text = _new_text(start)
        if (yield from _edit("Your secret rule", prompt.rules, text, "Seal it", ready=bool(way))):
            return text.text


def write_file(path: Path | None, start: str, rules: Rulebook) -> Flow[None]:
    """`mao write`. A rule that the fairness test turns down can still be saved."""
    text = _new_text(start)
    while True:
        title = f"Writing {path.name}" if path else "Writing a rule"
        if not (yield from _edit(title, rules, text, "Save it", must_be_fair=False)):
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
    title: str, rules: Rulebook, text: Field, keep: str, *, ready: bool = False, must_be_fair: bool = True
) -> Flow[bool]:
    """Returns whether the text is to be kept. If it is `ready`, it starts at the read-back."""
    complaint = ""
    while True:
        leaving = Leaving.DONE if ready else (yield TypingScreen(title, rules.game, text, complaint))
        ready, complaint = False, ""
        if leaving is Leaving.BACK:
            return False
        if leaving is Leaving.TEMPLATE:
            if filled := (yield from _from_template()):
                text.cursor = len(text.text)
                text.insert(("\n" if text.text.strip() else "") + filled)
            continue
        if not (yield from _settle_doubts(rules.game, text)):
            continue
        draft = yield Busy("Bots are play-testing it…", lambda: _reviewed(rules, text.text))
        if draft and not draft.fair and must_be_fair:
            complaint = f"Turned down. {draft.reason}"
        elif draft and (yield from _read_back(draft, rules, text.text, keep)):
            return True


def _settle_doubts(game: Game, text: Field) -> Flow[bool]:
    """Returns False if the author would rather go back to typing."""
    while asked := question(game, text.text):
        chosen = yield ChooseScreen(Choose(asked.words, [], list(asked.answers), escape=len(asked.answers)))
        if chosen == len(asked.answers):
            return False
        text.clear()
        text.insert(list(asked.answers.values())[chosen])
    return True


def _reviewed(rules: Rulebook, text: str) -> Draft | None:
    try:
        return review(rules, text)
    except RuleError:
        return None  # The typing screen will show it.


def _read_back(draft: Draft, rules: Rulebook, text: str, keep: str) -> Flow[bool]:
    tries = 0
    while True:
        options = [keep, "Try it on a scratch table", "Change it"]
        chosen = yield ChooseScreen(Choose("The referee reads it back", draft.lines, options, escape=2))
        if chosen != 1:
            return bool(chosen == 0)
        tries += 1
        yield ScratchScreen(ScratchTable(scratch_table(rules.game, text, tries)))


def _from_template() -> Flow[str | None]:
    while True:
        chosen = yield Choose("What kind of rule?", [], [each.title for each in TEMPLATES], len(TEMPLATES))
        if chosen == len(TEMPLATES):
            return None
        if text := (yield BlanksScreen(TEMPLATES[chosen])):
            return str(text)


def _from_offers(offers: list[str]) -> Flow[str | None]:
    if not offers:
        yield Read("No offers", ["The referee can't think of a fair rule to add to these."])
        return None
    labels = [f"{offer}\n" for offer in offers]
    chosen = yield Choose("Choose one. You can change it before it is sealed", [], labels, len(offers))
    return offers[chosen] if chosen < len(offers) else None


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
