"""Reads a rule back as prose, and builds one by picking. There is no user interface here.

A draft is a `Rule` in which some nodes are blanks. Drafts are values: each function gives a new one, so undo is
keeping the old. A part of a draft has an address, which is a string such as "sentences.0.trigger.cards.0".

To read a rule:

- `prose(rule)` gives its `Line`s, and `notes(rule)` what a newcomer wouldn't assume.

To build one, start from `EMPTY`, or from `opened(rule)`:

- `lines(draft)` gives the prose as `Span`s. Those with an address can be picked.
- `next_blank(draft)` gives the address to ask about, or None once the rule is finished.
- `menu(draft, address, search)` gives a question and its `Choice`s, each with the draft that it leads to. Where
  the menu `is_cards`, a choice in one of the `CARD_GROUPS` turns one trait on or off and leaves the address as it
  is, so the menu can be asked for again until the cards are right. After any other pick, addresses may have moved.
- `typed(draft, address, words)` reads words as that part. The address `TITLE` is the rule's name.
- `additions(draft, sentence)` and `removed(draft, address)` add and take out parts, as the ends of menus do.
- `plain_form(draft)` gives the text to store.

    draft = menu(EMPTY, next_blank(EMPTY)).choices[0].draft    # When you play …, you must say …
    draft = typed(draft, next_blank(draft), "red 4")
    draft = typed(draft, next_blank(draft), "mind the gap")
    plain_form(draft)                   # when a red 4 is played: the player must say "mind the gap"

Both jobs come from the one table in forms.py, so a new part of the language needs only a form there.
"""

from rules_dsl.drafts.cards import GROUPS as CARD_GROUPS
from rules_dsl.drafts.choices import Choice, Menu, additions, menu, removed
from rules_dsl.drafts.draft import EMPTY, TITLE, lines, next_blank, opened, plain_form, prose
from rules_dsl.drafts.entry import typed
from rules_dsl.drafts.footnotes import notes
from rules_dsl.drafts.writer import Line, Span

__all__ = [
    "CARD_GROUPS",
    "EMPTY",
    "TITLE",
    "Choice",
    "Line",
    "Menu",
    "Span",
    "additions",
    "lines",
    "menu",
    "next_blank",
    "notes",
    "opened",
    "plain_form",
    "prose",
    "removed",
    "typed",
]
