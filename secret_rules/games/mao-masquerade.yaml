title: Masquerade Mao
about: Everyone seals a rule. Work out whose is whose, and don't be found out.
extends: mao
set: {masquerade: on, new_rules: none, last_hand: 4, mystery_difficulty: hard}
