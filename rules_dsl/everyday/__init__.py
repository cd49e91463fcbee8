"""Rules as people put them, read by translating them into the plain form.

`tokens` evens out spelling, `matcher` finds every way in which the grammar in `wordings/` fits a line,
`plain` finishes each translation, and `reader` accepts the line only if they all come to one rule.
"""
