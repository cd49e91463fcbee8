"""`mao write`: the flow for writing a rule, with a file to save it in."""

from pathlib import Path

from mao.errors import MaoError
from mao.evening.prompts import Ask, Choose, Flow, Option, Read, back, confirm
from mao.evening.writing import Purpose, Writing
from mao.games import Game
from mao.games.text_files import write_text
from mao.trials.scenario import USUAL_SEATS


def write_file(path: Path | None, start: str, game: Game) -> Flow[None]:
    """Edit a rule file until its author leaves. Even a text that can't be played may be saved."""
    writing = Writing(Purpose.FILE, "", [], game, USUAL_SEATS, text=start)
    ways = [
        back("Go on writing"),
        Option("Save it as it is", "save"),
        Option("Leave without saving", "leave"),
    ]
    while True:
        writing.title = f"Writing {path.name}" if path else "Writing a rule"
        if not (yield from writing.run()):
            way = (
                "leave"
                if writing.text == start
                else (yield from Choose("Your changes are not saved", [], ways))
            )
            if way == "leave":
                return
            if not way:
                continue
        if path := (yield from _save(path, writing.text)):
            start, how = writing.text, [f"Play it: mao play --rules {path}"]
            if (yield from confirm(f"Saved as {path}", "Leave", "Go on writing", how)):
                return


def _save(path: Path | None, text: str) -> Flow[Path | None]:
    """Write the text to a file, asking for its name if need be. Returns where it went, if anywhere."""
    if path is None:
        if not (name := (yield from Ask("Save as", ["File name:"], "my-rule"))):
            return None
        path = Path(name if name.lower().endswith(".mao") else f"{name}.mao")
        if path.is_file() and not (yield from confirm(f"{path} already exists", "Replace it", "Don't")):
            return None
    try:
        write_text(path, text.rstrip("\n") + "\n")
    except MaoError as error:
        yield from Read("Not saved", [str(error), "Save again to choose another name."])
        return None
    return path
