# Spoilers: each library rule in one line. The best-loved come first: those that are quick to spot and fun at any
# table, then the harder ones, and last those that need a setting or a human judge. The order is a model's judgement.
mao-all-hail: Everyone says "All hail" to a face card
mao-same-rank-knock: Knock when you match the rank
bartok-snap: Say "Snap" to jump in with the very same card
mao-high-five: A 5 takes a high five with the next player
mao-colour-change: Whoop when the colour changes
mao-sandwich: Slap the table when you match the rank of the card two back
mao-prime-card: Say "Prime" for a prime card
bartok-rotate-hands: A 9 passes every hand to the left
mao-into-clubs: Welcome the table when you change the suit to clubs
mao-one-rank-up: Say "Hello" when you go up by one
mao-nine-on-six: Say "Nice" to put any 9 on a 6, even out of turn
bartok-taboo: Nobody may say "yes", "no" or "I"
mao-diamond-relay: Moving into diamonds hurts three players in turn
mao-numbered-kings: Each king is King Henry the next
bartok-almost-the-badger: Diamonds near the 9 are almost the badger
mao-shovels: Spades are called shovels
regional-pesten-three-all-draw: A 3 deals everyone else a card
bartok-take-that: An 8 goes into the next player's hand
mao-draw-after-draw: Say "Same" when you draw straight after a draw
mao-spade-after-hearts: A spade after two hearts is a heartbreaker
regional-makao-queen: A queen goes on anything, and anything on a queen
regional-pesten-ten-shows: A 10 shows the next player's hand
bartok-minus-one: Speak up whenever you come to hold two cards
mao-good-better: Runs of even cards are good, and of odd cards bad
mao-solfege: A 7 starts a scale, which each move continues
mao-emperor: Kneel to kings and queens, who allow no rival for a round
bartok-moo: A red 9 makes an earlier player moo
mao-four-on-six: With the right words, any 4 goes on a 6
mao-third-six: Give thanks for the third 6 in a row
mao-third-draw-sympathy: Every third draw in a row earns sympathy
mao-knock-per-suit-change: Knock once more for each change of suit in a row
mao-three-note-scale: Sing when three cards climb or fall
mao-face-card-hurry: A face card leaves the next player two seconds
mao-optional-gift-day: A 10 may declare a day of gifts to the left
bartok-queens-and-fives: Red queens are 5s, and black 5s are queens
bartok-virtual-seats: A 9 swaps your place in the order with anyone's
bartok-four-shows-hands: One 4 lays every hand open, and the next hides them
bartok-lonely-card: The 4 of clubs always brings another card with it
bartok-six-frees-suit: Anything goes straight after a 6
regional-pesten-five-or-lower: Nothing higher than a 5 goes on a 5
mao-three-bans-a-rank: A 3 bans a rank of your choice for the next turn
mao-three-trades-with-stock: A 3 trades one of your cards with the stock
mao-hunt: Going up by three turns up a card from the stock
mao-third-of-suit-skips: The third card of a suit in a row skips three players
mao-queen-half-table: A queen reverses, and skips half the table
mao-four-on-four: A 4 reverses, unless it is on another 4
mao-compass: An even card on an even card gives its bearing
mao-valley: Point when the values dip and climb again
mao-both-hands: After you cover a face card, your next card takes both hands
mao-hail-once-per-suit: Hail only the first king or queen in a run of a suit
mao-double-penalty-snap: Snap your fingers at a second penalty in one turn
mao-slap-to-leave: Slap the pile to go out, before anyone else does
mao-mao-comes-last: '"Mao" comes after all else that you say'
name-every-card: Name every card as you play it
eleusis-alternate-colours: Instead of matching, the colours take turns
eleusis-suit-cycle: Instead of matching, the suits go round in order
eleusis-up-to-three-higher: Instead of matching, climb by one, two or three
eleusis-colour-picks-direction: Instead of matching, go down from black and up from red
eleusis-colour-triples: Instead of matching, play three of a colour at a time
eleusis-per-suit-demands: Instead of matching, each suit has its own demand
eleusis-parity-colour-table: Instead of matching, colour and parity pick the next suit
bartok-fourteen: Make 14 with the card below, and its player gets a turn
bartok-clubs-plus-five: A club is worth five more than it shows
bartok-clubs-diamonds-flip: A black card three lower swaps clubs with diamonds
bartok-three-shifts-suit: Each 3 moves its whole suit up a rank
mao-step-size: A climb of three cards sets how far the turn moves
mao-tax-break: A large, low hand may claim a play out of turn
mao-announcement-first: A change of suit adds a phrase to any that you owe
mao-two-statements: If you owe two phrases, add the colour that your card isn't
regional-makao-jack-demand: A jack demands a rank for one round
regional-maumau-deflect-seven: An 8, 9 or 10 of the suit parries a 7
regional-prsi-finish-on-queen: Only a queen can win
regional-prsi-multi-play-tax: Play a rank together, and the last player draws for each
regional-prsi-king-tournament: The king of spades starts a tournament of kings
regional-sepp-cover-the-ace: Cover your own ace, and draw until you can
mao-escalating-joker: Each joker laughs, and skips one more than the last
mao-draw-and-play: Gloat when you play the card that you have just drawn
mao-teamwork: Give credit when you get away with an offence
bartok-free-for-all: Nobody waits for a turn
bartok-three-words: The last to play an 8 speaks in threes
mao-ouija: Six players, or all, must touch an ace before it is covered
mao-unlock-the-win: Nobody goes out until they have cried "Insanity"
mao-wait-to-go-out: Spend two turns saying "Mao" before you go out
mao-hands-up: The last hand in the air after a 5 takes a card
mao-royal-duel: King on queen is a duel of rock, paper, scissors
mao-ten-sum-haiku: Make ten with the card below, and recite a haiku
mao-elbows-off: No elbows on the table
mao-pointing: Apologise if you point
mao-crosswise-card: Announce a card that you lay crosswise
mao-pointing-heart: An odd heart points at someone, who must speak of love
bartok-run-to-landmark: After your 8, run to the door and back
