# One 4 lays every hand open, and the next hides them again.
# Published at https://github.com/penteract/Bartok Lib/Game/Bartok/Sample.hs
rule "Cards on the table"
when a turn starts from when a 4 is played until a 4 is played: everyone shows their hand
