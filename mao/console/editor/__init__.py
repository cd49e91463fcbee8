"""The rule editor: between hands, and as `mao write`."""

from mao.console.editor.flows import winners_rule, write_file

__all__ = ["winners_rule", "write_file"]
