"""A call's data says no more than its wording."""

import pytest

from mao.core.calls import Call, CallKind


@pytest.mark.parametrize("kind", CallKind)
def test_a_call_can_be_had_back_from_its_wording(kind):
    call = Call(kind, "wave goodbye" if "{}" in kind.value else "")
    assert Call.worded(str(call)) == call
