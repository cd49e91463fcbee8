"""Most of the referee's tests are scenes."""

from pathlib import Path

import pytest

from mao.scenes import mismatches, read_scenes, run_scene

FILES = sorted(Path(__file__).with_name("scenes").rglob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_scene_holds(path):
    wrong = [
        f"{scene.title}, line {outcome.step.line.line}: expected {each.expected}, got {each.actual}"
        for scene in read_scenes(path)
        for outcome in run_scene(scene)
        for each in mismatches(outcome)
    ]
    assert not wrong, "\n".join(wrong)
