"""Assembles the nodes and modifiers that patterns give into the sentences of a rule."""
