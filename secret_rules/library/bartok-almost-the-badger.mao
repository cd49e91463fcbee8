# The 9 of diamonds is the badger. A diamond one away is almost it, and two away almost almost.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/TSample.hs
rule "Almost the badger"
when a diamond is played and the gap between value and 9 is 1 or 2:
    the player must say "That's" + "almost" * the gap between value and 9 + "the badger"
