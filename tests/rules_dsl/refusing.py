"""Looks into the errors that `parse` raises."""

import pytest

from rules_dsl import RuleError, parse


def refusal(text, **options):
    with pytest.raises(RuleError) as caught:
        parse(text, **options)
    return caught.value


def offers(error):
    """The whole lines that an error's fix suggests, which are the ones that it indents."""
    return [line.strip() for line in error.fix.split("\n") if line.startswith("    ")]
