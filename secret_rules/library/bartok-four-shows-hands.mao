# One 4 lays every hand open, and the next hides them again.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/Sample.hs
rule "Cards on the table"
flag exposed
when a 4 is played: set exposed to not exposed
when a turn starts and exposed: everyone shows their hand
