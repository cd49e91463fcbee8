"""Now part of `mao.core.speech.matching`."""

from mao.core.speech.matching import one_slip

__all__ = ["one_slip"]
