"""The manual's page on the API says what is so, and its links lead somewhere."""

import re

import pytest

import mao
import rules_dsl
from tests.driving import ROOT

API = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "example", re.findall(r"```python\n(.*?)```", API, re.DOTALL), ids=["mao", "rules_dsl"]
)
def test_an_example_prints_what_its_comments_say(example, capsys):
    exec(example, {})
    promised = re.findall(r"  # (.*)", example)
    assert promised
    assert set(promised) <= set(capsys.readouterr().out.splitlines())


@pytest.mark.parametrize("package", [mao, rules_dsl])
def test_the_public_names_are_those_on_the_page(package):
    section = API.split(f"## `{package.__name__}`\n")[1].split("\n## ")[0]
    assert sorted(re.findall(r"^\| `(\w+)", section, re.MULTILINE)) == sorted(package.__all__)
    assert all(callable(getattr(package, name)) for name in package.__all__)


def test_a_setting_may_be_a_number_or_a_boolean():
    settings = mao.load_game("mao", {"clock": 10, "insist": True, "hand_limit": False}).settings
    assert (settings.clock, settings.insist, settings.hand_limit) == (10, True, None)
    with pytest.raises(mao.MaoError, match=r"'2\.5' is no value of clock"):
        mao.load_game("mao", {"clock": 2.5})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return ["", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert anchor in anchors(linked) if anchor else linked.exists()
