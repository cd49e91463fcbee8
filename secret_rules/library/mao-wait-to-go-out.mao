# On your last card, spend two turns in a row just saying "Mao" before you play it. You can stall for five at
# most.
# Published at a mirror of reddit.com/r/mao/comments/s8pjji/my_puzzle_mao_win_condition/htjqsw8/?context=3
rule "Patience"
counter waits for each player
a card may not be played last if waits is less than 2
when a player says "Mao" and the player is the player on turn and hand size is 1 and debt is 0 and waits is less than 5:
    # Owing the word lifts the game's ban on it.
    the player must say "Mao"
    add 1 to waits
    the next player plays next
when a hand changes size: set waits to 0
