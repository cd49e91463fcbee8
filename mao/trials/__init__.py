"""Finds what a rule does by trying it on the real referee.

A `Scenario` is run on a `Sandbox`, which gives an `Observation`, which `describe` puts into words. A `TablePair` runs
the same scenario on two sandboxes, and a `Search` generates scenarios for it. An example is a difference between the
game with and without a rule (`demonstration`, `near_misses`), and a counter-example is one between two rules
(`sameness`).
"""
