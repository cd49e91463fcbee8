"""Shows what a rule does, by trying it on the real referee with no other secret rule in force."""

from mao.examples.lines import examples
from mao.examples.scratch import scratch_table

__all__ = ["examples", "scratch_table"]
