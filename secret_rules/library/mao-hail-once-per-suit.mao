# Hail the first king or queen in a run of a suit. Hailing another in the same run is an offence.
# Published at a mirror of reddit.com/r/mao/comments/s8pjji/my_puzzle_mao_win_condition/htjqsw8/?context=3
rule "Court manners"
flag hailed
when a card is played and suit is not previous suit: set hailed to false
when a king or a queen is played:
    the player must say "Hail" unless hailed
    the player may say "Hail" if hailed
    the player is penalised for "Hailing twice" if hailed and the player says "Hail"
    set hailed to true
