"""Reads rules that are written in everyday English.

`tokens` evens out spelling. `matcher` finds every span that a pattern in `wordings/` fits, and the pattern's template
builds its nodes. `segments` cuts the line into statements, `meaning` assembles those into sentences of the language,
and `reader` gives every rule that the line could be. Where there is none, `fragments` and `omissions` find what can
be understood.
"""
