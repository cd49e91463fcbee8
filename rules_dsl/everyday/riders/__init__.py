"""Riders: the parts that combine with any rule, such as an exception, a price or a duration.

The grammar only notes them (`wordings/riders.txt`). `assembly` puts them to work on the rule's tree.
"""
