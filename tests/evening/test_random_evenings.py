"""Whatever a table does, its save resumes to the same table, and replays."""

import shutil
from contextlib import suppress
from random import Random

import pytest
from click.testing import CliRunner

from mao import Refused, load_game
from mao.cli import main
from mao.core.names import STAND_INS
from mao.evening.commands import run_command
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.prompts import Ask, Build, Busy, Choose, PlayHand, Typed, TypeRule
from mao.saves.records import Setup
from tests.driving import right_move
from tests.evening.hosting import in_turn

RULES = [f'when a {rank} is played: the player must say "Rhubarb {rank}"' for rank in ("7", "9", "king")]
GUESTS = [*STAND_INS, "Ivy", "Jo", "Kit", "Lou", "Max"]
COMMANDS = ["join", "leave"] * 3 + ["mine", "repeal", "undo", "forgive", "end", "award", "set", "finish"]
STEPS = 45


def state(host):
    match = host.match
    table = match.referee and (match.referee.table, match.referee.rules.added)
    return match.names, match.standing, match.rules.added, table, host.bots, host.ledger, host.story()


class Evening:
    def __init__(self, seed, folder):
        self.chance, self.copy, self.steps = Random(seed), folder / "copy.sqlite", 0
        self.host = None

    def playing(self, host):
        self.host = host

    def check(self):
        self.steps += 1
        self.host.keep()
        shutil.copy(self.host.save.path, self.copy)
        assert state(Host.resume(self.copy, to_play=False)) == state(self.host)
        assert CliRunner().invoke(main, ["replay", str(self.copy)], catch_exceptions=False).exit_code == 0

    def run(self, flow):
        flow, reply = in_turn(flow), None
        with suppress(StopIteration, Refused):
            while self.steps < STEPS:
                reply = self.answer(flow.send(reply))

    def answer(self, prompt):
        chance = self.chance
        match prompt:
            case PlayHand(host):
                while not host.match.between_hands and self.steps < STEPS:
                    self.step(host)
                    self.check()
            case Choose(title="What now?"):
                return chance.choice(prompt.options[:-1]).value
            case Choose():
                self.check()
                return (prompt.options[0] if chance.random() < 0.5 else chance.choice(prompt.options)).value
            case Ask(title) if title.startswith("Mend"):
                return chance.choice([prompt.start.replace("b", "p", 1), ""])
            case Ask():
                return chance.choice([*GUESTS, ""])
            case Busy():
                return prompt.work()
            case Build():
                return Typed("", prompt.options[0].value)
            case TypeRule():
                return Typed(
                    chance.choice(RULES), chance.choice([None, None, prompt.options[-1].value]), True
                )
        return None

    def step(self, host):
        if self.chance.random() < 0.7:
            self.run(run_command(host, self.chance.choice(COMMANDS)))
            return
        for _ in range(self.chance.choice([1, 500])):
            if not host.match.between_hands:
                seat, line = right_move(host.match)
                host.play(seat, host.match.read(seat, line))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("game", "seats"), [("mau-mau", 5), ("mau-mau-104", 6), ("mao", 8), ("mao", 3), ("mao-masquerade", 8)]
)
def test_after_every_step_the_save_resumes_and_replays(tmp_path, game, seats, seed):
    settings = {"target": 60 if game == "mau-mau-104" else 2}
    host = Host.start(Setup(load_game(game, settings), STAND_INS[:seats], {}, seed), RULES, range(3))
    host.deal()
    table = Evening(f"{game} {seats} {seed}", tmp_path)
    table.run(evening(host, table.playing))
    table.host.close()
    assert table.steps >= STEPS
