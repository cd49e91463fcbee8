# Nobody goes out until they have cried "Insanity" over a card one rank from the last. From then on, such
# cards are closed to them.
# Published at a mirror of reddit.com/r/mao/comments/s8pjji/my_puzzle_mao_win_condition/htjqsw8/?context=3
rule "Insanity"
flag unlocked for each player
a card may not be played last unless unlocked
a card may not be played if unlocked and the gap between value and previous value is 1
when a card is played and the gap between value and previous value is 1 and the player says "Insanity":
    the player may say "Insanity"
    set unlocked to true
