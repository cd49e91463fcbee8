# Spoilers. For each puzzle: experiments that rule out its near misses within par, and the answer as a player might
# type it. The test adds every change of one step to the near misses that are listed here.
The Front Desk:
  experiments:
  - 3h on 3d
  - qd on ad
  answer: 'Diamonds: say ahem'
  near misses:
  - 'when a red card is played: the player must say "Ahem"'
  - 'when a number diamond is played: the player must say "Ahem"'
The Porter:
  experiments:
  - 6c on 6s
  - 8s on 5s
  answer: If you play a 6, say mind the step
  near misses:
  - 'when a red 6 is played: the player must say "Mind the step"'
  - 'when a 6 or a spade is played: the player must say "Mind the step"'
The Breakfast Room:
  experiments:
  - jh on qh
  - 10s on js
  - as on ac
  answer: If you play a face card, say marmalade
  near misses:
  - 'when a king or a queen is played: the player must say "Marmalade"'
  - 'when a card is played and value is at least 10: the player must say "Marmalade"'
  - 'when a face card or an ace is played: the player must say "Marmalade"'
The Lift:
  experiments:
  - 4h on 2h
  - 5d on 5h
  - ac on 2c
  answer: If you play a card lower than 5, say pardon me
  near misses:
  - 'when a 2 or a 3 is played: the player must say "Pardon me"'
  - 'when a 2 or a 3 or a 4 is played: the player must say "Pardon me"'
  - 'when a card is played and value is at most 6: the player must say "Pardon me"'
Lost Property:
  experiments:
  - qd on qh
  - 8s on 10s
  answer: If you play an even red card, say galoshes
  near misses:
  - 'when an even red number card is played: the player must say "Galoshes"'
  - 'when an even red card or an even spade is played: the player must say "Galoshes"'
The Guest Book:
  experiments:
  - 10s on 10h
  - 5s on 10s
  - 2c on 2s
  answer: If you play a club or a 10, say sincerely
  near misses:
  - 'when a club or a red 10 is played: the player must say "Sincerely"'
  - 'when a black card or a 10 is played: the player must say "Sincerely"'
  - 'when an odd club or a 10 is played: the player must say "Sincerely"'
The Trapdoor:
  experiments:
  - 8h on jh
  - ks on kd
  answer: If you play on a heart, say cobwebs
  near misses:
  - 'when a 9 is played: the player must say "Cobwebs"'
  - 'when a card is played on a red card: the player must say "Cobwebs"'
  - 'when an odd card is played on a heart: the player must say "Cobwebs"'
The Leaky Pipe:
  experiments:
  - 2c on 3c
  answer: If you play a lower card, say plink
  near misses:
  - 'when a spade is played and value is less than previous value: the player must say "Plink"'
  - 'when a card is played and value is less than previous value - 1: the player must say "Plink"'
  - 'when an even spade is played: the player must say "Plink"'
The Wine Rack:
  experiments:
  - 2s on 2d
  answer: If you play a black card on a red card, say exquisite
  near misses:
  - 'when an odd black card is played on a red card: the player must say "Exquisite"'
  - 'when a card is played and colour is not previous colour: the player must say "Exquisite"'
The Pantry:
  experiments:
  - jh on jh
  answer: Say pickles if your card has the same number and colour as the last one
  near misses:
  - 'when a card is played and rank is previous rank: the player must say "Pickles"'
  - 'when a card is played and rank is previous rank and colour is previous colour and suit is not previous suit: the player must say "Pickles"'
The Boiler:
  experiments:
  - js on 6s
  answer: If you play an odd card on an even card, say clank
  near misses:
  - 'when a card is played and value + previous value is 13: the player must say "Clank"'
  - 'when an odd heart is played on an even card: the player must say "Clank"'
  - 'when an odd number card is played on an even card: the player must say "Clank"'
The Coal Hole:
  experiments:
  - 2c on 2d
  - 10s on 5s
  answer: If you play a club that is higher than the last card, say rats
  near misses:
  - 'when an even club is played: the player must say "Rats"'
  - 'when a black card is played and value is more than previous value: the player must say "Rats"'
The Till:
  experiments:
  - 6h on 6c
  - qd on qc
  answer: If the two cards add up to 12, say much obliged
  near misses:
  - 'when a spade is played and value is more than previous value: the player must say "Much obliged"'
  - 'when a card is played and value + previous value is 12 or 24: the player must say "Much obliged"'
The Ledger:
  experiments:
  - 6h on 10h
  - ks on as
  answer: If the cards are 4 apart, say tut tut
  near misses:
  - 'when a card is played and value is previous value + 4: the player must say "Tut tut"'
  - 'when a card is played and the gap between value and previous value is 4 or 12: the player must say "Tut tut"'
The Bill:
  experiments:
  - 6h on kh
  - 5h on kh
  answer: If the two cards add up to 19 or more, say good heavens
  near misses:
  - 'when a card is played and value + previous value is 22: the player must say "Good heavens"'
  - 'when a card is played and value is at least 10 and previous value is at least 9: the player must say "Good heavens"'
The Investor:
  experiments:
  - 6d on qd
  answer: If the card is double the previous card, say splendid
  near misses:
  - 'when a card is played and value is previous value * 2 or previous value is value * 2: the player must say "Splendid"'
The Tip Jar:
  experiments:
  - qh on 7h
  - 4h on 7h
  answer: Say fiddlesticks if the sum is odd
  near misses:
  - 'when a card is played and value + previous value is 11 or 15: the player must say "Fiddlesticks"'
  - 'when a card is played and value + previous value is odd and value is more than previous value: the player must say "Fiddlesticks"'
The Safe:
  experiments:
  - kc on qc
  answer: Say bingo if the sum is divisible by 5
  near misses:
  - 'when a card is played and (value + previous value) mod 10 is 0: the player must say "Bingo"'
  - 'when a card is played and value + previous value is 10 or 15 or 20: the player must say "Bingo"'
The Waltz:
  experiments:
  - 6c on 6d
  answer: Clubs reverse the direction
  near misses:
  - 'when the 9 of clubs is played: reverse'
  - 'when an odd club is played: reverse'
The Wallflower:
  experiments:
  - 5d on 5h
  - 3s on 3h
  answer: If you play on a 5, the next player is skipped
  near misses:
  - 'when an even card is played: skip the next player'
  - 'when an even card is played on a 5: skip the next player'
  - 'when a card is played on a 5 or a 3: skip the next player'
The Encore:
  experiments:
  - 9s on 10s
  answer: If the card is one higher or lower, you go again
  near misses:
  - 'when a 5 or a queen is played: the player plays again'
  - 'when a heart is played and the gap between value and previous value is 1: the player plays again'
The Tango:
  experiments:
  - qs on qh
  - kc on kh
  answer: Spades skip 2 players
  near misses:
  - 'when a black 7 is played: the previous player plays next'
  - 'when a black card is played: the previous player plays next'
  - 'when a spade is played: reverse'
The Royal Box:
  experiments:
  - kh on jh
  answer: Jacks skip the next player; queens skip 2 players; kings play again
  near misses:
  - Jacks skip the next player; queens skip 2 players
  - Jacks skip the next player; queens skip 2 players; kings skip 2 players
The Duchess:
  experiments:
  - 10d on qd
  - qh on qd
  answer: After an even heart the dealer goes next
  near misses:
  - 'when an even red card is played: the dealer plays next'
  - 'when an even number heart is played: the dealer plays next'
  - 'when an even heart is played: skip 2 players'
The Dress Code:
  experiments:
  - qh on qd
  - qh on 8h
  answer: You can't play a face card on a heart
  near misses:
  - a king or a jack may not be played on a heart
  - a face card may not be played on a red card
  - a face heart may not be played
The Owner's Nephew:
  experiments:
  - 3c on 9s
  answer: You can play a 3 on any black card
  near misses:
  - a 3 may be played on a club
  - a red 3 may be played on a black card
  - a red 3 may be played on a club
The Social Climber:
  experiments:
  - ah on 3h
  - 6s on 6c
  - 4d on 4s
  answer: You can't play a diamond that is lower than the last card
  near misses:
  - a red card may not be played if value is less than previous value
  - a 6 may not be played
The Plus-One:
  experiments:
  - 9h on 2s
  answer: You can play a card if the two cards add up to 11
  near misses:
  - a black card may be played on a red card if value is less than 8
The Velvet Rope:
  experiments:
  - 10s on 3s
  - 2s on 8s
  answer: You can't play a card more than 6 away from the last card
  near misses:
  - a club may not be played if the gap between value and previous value is more than 6
The Impostor:
  experiments:
  - 2d on kc
  answer: Kings count as twos
  near misses:
  - a king may be played on a 2
  - a red king counts as 2
The Portraits:
  experiments:
  - js on jc
  - 6h on 6s 7h 9h
  - 6s on ks 9s 7s 6s
  answer: If you play the third black card in a row, say good evening
  near misses:
  - 'when a card is played and suit streak is 3: the player must say "Good evening"'
  - 'when a card is played and colour streak is 3: the player must say "Good evening"'
  - 'when a black card is played and streak is at least 3: the player must say "Good evening"'
  - 'when a black jack is played: the player must say "Good evening"'
The Carpet:
  experiments:
  - 9s on as 10s 4s as 10s
  - 6h on 8h 6d 7d
  answer: From the third card of the same suit in a row, say paisley
  near misses:
  - 'when a card is played and colour streak is at least 3: the player must say "Paisley"'
  - 'when a card is played and suit streak is 3 or 4: the player must say "Paisley"'
  - 'when a heart is played and streak is at least 3: the player must say "Paisley"'
The Choir:
  experiments:
  - ks on kc
  - 2s on js
  - kh on jh jh jc
  answer: Say la once for each odd card in a row
  near misses:
  - 'when an odd card is played: the player must say item streak of ("La", "La La")'
  - 'when an odd number card is played: the player must say "La" * streak'
The Curator:
  experiments:
  - 2c on 3c 2s 5s
  answer: No three cards of the same colour in a row
  near misses:
  - a card may not be played if suit streak is 3
  - a red card may not be played if colour streak is 3
The Grandfather Clock:
  experiments:
  - 10s on 3s 10c
  - 3h on 2h 8h 2h kh 5h 4h
  answer: Every second card of the same suit in a row, say whirr
  near misses:
  - 'when a card is played and suit streak is 2 or 4: the player must say "Whirr"'
  - 'when a card is played and colour streak is even: the player must say "Whirr"'
The Tapestry:
  experiments:
  - qh on qc
  - 3h on 6h 3c
  answer: Say hark if you play a red card after two black cards
  near misses:
  - 'when a heart is played: the player must say "Hark"'
  - 'when a red card is played on a club: the player must say "Hark"'
  - 'when a card is played and colour is not previous colour and previous colour is colour of the card 2 back: the player must say "Hark"'
The Old Colonel:
  experiments:
  - qh on qs 2h
  - qh on 10h 8h
  answer: Two cards after a face card, say what ho
  near misses:
  - 'when a card is played and the card 2 back is a king or a jack: the player must say "What ho"'
  - 'when a card is played and value of the card 2 back is at least 10: the player must say "What ho"'
The Rocking Horse:
  experiments:
  - 4h on 4d
  answer: Say giddy up if you play the same rank as the first card
  near misses:
  - 'when a black 8 or the 5 of clubs is played: the player must say "Giddy up"'
  - 'when a black card is played and rank is rank of the opening card: the player must say "Giddy up"'
The Magpie:
  experiments:
  - 10d on 10c 3d 3d 7d 10d 4d
  answer: Every third diamond, say mine
  near misses:
  - 'counter n; when a diamond is played: add 1 to n; the player must say "Mine" if n is 4'
  - 'counter n; when a diamond is played: add 1 to n; the player must say "Mine" if n is at least 4'
  - 'counter n; when a diamond is played: add 1 to n; the player must say "Mine" if n is 3'
The Ghost:
  experiments:
  - qs on qh qd 4d
  - kc on 4c 4c
  answer: Once a queen has been played, fours say boo
  near misses:
  - 'flag f; when a queen is played: set f to not f; when a 4 is played and f: the player must say "Boo"'
  - 'flag f; when a face card is played: set f to true; when a 4 is played and f: the player must say "Boo"'
  - 'flag f; when a 7 is played: set f to true; when a 4 is played and f: the player must say "Boo"'
The Dressing-Up Box:
  experiments:
  - js on qs
  - kd on ks 7d 7h
  answer: If you play a king or match the suit of the most recent king, say darling
  near misses:
  - 'remember a colour as s; when a king is played: set s to colour; when a card is played and s is colour: the player must say "Darling"'
  - 'remember a suit as s; when a face card is played: set s to suit; when a card is played and s is suit: the player must say "Darling"'
The Diary:
  experiments:
  - as on ac
  - 4h on 4d
  answer: Say huzzah if you play the highest card so far
  near misses:
  - 'counter high; when a card is played and value is at least high + 2: set high to value; the player must say "Huzzah"'
  - 'counter high; when a black card is played and value is more than high: set high to value; the player must say "Huzzah"'
The Tea Party:
  experiments:
  - ad on 9d
  - qh on qs
  answer: If you play a heart, say crumpet; if you play on a face card, say two sugars
  near misses:
  - If you play a red card, say crumpet; if you play on a face card, say two sugars
  - If you play a heart, say crumpet; if you play on a king or a jack, say two sugars
The Weathervane:
  experiments:
  - 3d on 3h
  answer: If you play the same rank, reverse; 3s skip the next player
  near misses:
  - If you play the same rank, reverse; black 3s skip the next player
  - Red 7s reverse; 3s skip the next player
The Pigeon Loft:
  experiments:
  - 4c on jd
  - 6c on 6s
  answer: Clubs can be played on hearts; you can't play a club on a club
  near misses:
  - a club may be played on a red card; a club may not be played on a club
  - a club may be played on a heart; a club may not be played on a black card
The Acrobat:
  experiments:
  - 5h on 6h
  - 6h on 9c
  - 9s on 6d
  answer: 6s can be played on 9s; 9s can be played on 6s; if you play a 6 or a 9, say allez-oop
  near misses:
  - if you play a 6 or a 9, say allez-oop
  - 9s can be played on 6s; if you play a 6 or a 9, say allez-oop
The Telescope:
  experiments:
  - 3h on 3c
  - ad on ac
  answer: If the two cards add up to 9, say twinkle; if you play a diamond on a black card, say twinkle
  near misses:
  - If the two cards add up to 9, say twinkle; if you play a red card on a black card, say twinkle
  - If the two cards add up to 9, say twinkle; if you play a diamond on a spade, say twinkle
The Chairman's Balloon:
  experiments:
  - jd on 7d
  - 6h on 6d
  answer: If you play a red card that is higher than the last card, say goodnight; if you play a black card that is lower than the last card, say goodnight
  near misses:
  - If you play a heart that is higher than the last card, say goodnight; if you play a spade that is lower than the last card, say goodnight
The Spiral Stair:
  experiments:
  - 4h
  answer: a red card may be played on a black card instead of matching; a black card may be played on a red card instead of matching
  near misses:
  - a card may be played instead of matching if suit is not previous suit
The Star Chart:
  experiments:
  - 9d on ah
  answer: a red card may be played on an odd card instead of matching; a black card may be played on an even card instead of matching
  near misses:
  - a card may be played instead of matching if suit is not previous suit
The Orrery:
  experiments:
  - 8s on qc
  - ks on 10c
  answer: a card may not be played instead of matching if the gap between value and previous value is less than 4
  near misses:
  - a card may be played instead of matching if suit is not previous suit
The Eclipse:
  experiments:
  - qs on 2s qh
  - ks on 2s 5s 7s 8s 9s 9h
  - 3s 3h
  answer: a red card may not be played from when a king is played until a black 3 is played
  near misses:
  - a red card may not be played from when a face card is played until a 3 is played
  - a red card may not be played for 2 turns after a king is played
  - a red card may not be played from when a king is played until a 9 is played
The Astronomer Royal:
  experiments:
  - qs on 2s qh 3h 4h 9c
  - kd on 2d 3d 4d 5d 9c
  answer: a card may be played if the player is whoever last played a queen
  near misses:
  - a card may be played if the player is whoever first played a queen
  - a card may be played if the player is whoever last played a face card
The Aurora:
  experiments:
  - 8s on 2s 4c 5s 6c 7s 9c js 2c
  - 8d on 2d kh 3d
  answer: a card may be played instead of matching from when an 8 is played until a face card is played if colour is previous colour
  near misses:
  - a card may be played instead of matching from when an 8 is played until a queen is played if colour is previous colour
  - a card may be played instead of matching for 3 turns after an 8 is played if colour is previous colour
