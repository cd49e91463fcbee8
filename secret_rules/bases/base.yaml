title: The base game
about: Match the suit or the rank, or else draw.
rules: [base]
