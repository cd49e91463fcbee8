"""How large a rule may be. Each limit is far above real use."""

FILE_LENGTH = 100_000
FILE_LINES = 2_000
LINE_LENGTH = 1_000
PHRASE_LENGTH = 200
EVERYDAY_WORDS = 70  # a longer line must be in the plain form
NESTING = 30
LARGEST_NUMBER = 9_999
ERRORS_REPORTED = 100  # bad lines in one run
