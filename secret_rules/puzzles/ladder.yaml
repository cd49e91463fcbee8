# Spoilers: the ladder's answers. The record knows a puzzle by its `key`, or else by its title, so a puzzle that is
# renamed needs its first title as its key.
# `told` is the answer in words. `shown` is typed as experiments are.
# `wordings` show how such a rule is said, and are no puzzle's answer.
- floor: The Lobby
  idea: On this floor, only the card played matters. An ace is 1, and a king 13.
  wordings:
    - If you play a black 9, say Hello
    - If you play a card higher than 11, say Hello
    - If you play a 2 or an odd spade, say Hello
  puzzles:
    - title: The Front Desk
      scene: Welcome to the Hotel Mao. Some guests have a word for the clerk. Which?
      rule: 'when a diamond is played: the player must say "Ahem"'
      told: Diamonds clear their throats. The rich can't bear to wait.
      par: 3
      shown: [9c on 4c 9d 2d 2s]
      hints:
        - The number on the card makes no difference.
        - Try a heart. Is being red enough?
        - It is one suit.
    - title: The Porter
      scene: He carries everyone's bags, and warns only a few.
      rule: 'when a 6 is played: the player must say "Mind the step"'
      told: Every 6 gets the warning. It is the only card that could fall over and be a 9.
      par: 3
      shown: [6h on jh 3h 3d 10d]
      hints:
        - It is not because the card is even.
        - Its suit and its colour make no difference.
        - It is one rank.
    - title: The Breakfast Room
      scene: There is one pot left, and it is kept for the better sort of guest.
      rule: 'when a face card is played: the player must say "Marmalade"'
      told: Jacks, queens and kings get the marmalade.
      par: 4
      shown: [ks on 5s 2s 2h qh 7h]
      hints:
        - Suits make no difference.
        - Find where it starts. What about a 10? An ace?
        - Look at the pictures.
    - title: The Lift
      scene: It is a tight squeeze, and some passengers feel that they must apologise.
      rule: 'when a card is played and value is at most 4: the player must say "Pardon me"'
      told: Aces to 4s apologise. It is always the small who do.
      par: 4
      shown: [2c on 9c qc qd 3d 8d]
      hints:
        - Suits make no difference.
        - An ace is worth 1.
        - Every card up to some value sets it off.
    - title: Lost Property
      scene: Only what is brightly coloured gets claimed, and not all of that.
      rule: 'when an even red card is played: the player must say "Galoshes"'
      told: Even red cards, queens and all. Galoshes come in pairs.
      par: 4
      shown: [8h on kh 5h 5c 2c 2d 10d]
      hints:
        - Two things must both be true of the card.
        - One of them is its colour.
        - Count in twos. A jack is 11, a queen 12 and a king 13.
    - title: The Guest Book
      scene: Two quite different families sign it in the same way.
      rule: 'when a club or a 10 is played: the player must say "Sincerely"'
      told: Any club signs, and so does any 10.
      par: 5
      shown: [3c on 3h jc jd 10d 4d]
      hints:
        - There are two ways to set it off.
        - One way is a suit.
        - The other is a rank.

- floor: The Cellar
  idea: Down here, the card underneath matters too.
  wordings:
    - If you play on a 9, say Hello
    - If you play a face card on a spade, say Hello
    - If you play a heart that is higher than the last card, say Hello
  puzzles:
    - title: The Trapdoor
      scene: It is not who comes down the stairs, but what they step on.
      rule: 'when a card is played on a heart: the player must say "Cobwebs"'
      told: Anything that is played on a heart gets a face full of cobwebs.
      par: 3
      shown: [5h on 5s 9h]
      hints:
        - The card that you play makes no difference.
        - Play the same card on different cards, as in 4s on 4h.
        - Look at the suit of the card underneath.
    - title: The Leaky Pipe
      scene: Somebody ought to fix that. It only does it half of the time.
      rule: 'when a card is played and value is less than previous value: the player must say "Plink"'
      told: Any card that is lower than the last one drips.
      par: 4
      shown: [4s on 10s js 8s 8d qd]
      hints:
        - Suits make no difference.
        - Compare the two cards.
        - Which way does water run?
    - title: The Wine Rack
      scene: The sommelier approves of one pairing, and only in the right order.
      rule: 'when a black card is played on a red card: the player must say "Exquisite"'
      told: Black on red, and never red on black.
      par: 4
      shown: [7c on 7d 2c 2h kh]
      hints:
        - Both cards matter, and their ranks don't.
        - To change suit, keep the rank, as in 5s on 5h.
        - One colour goes on the other.
    - title: The Pantry
      scene: The cook likes things in pairs, and is fussy about what makes one.
      rule: 'when a card is played and rank is previous rank and colour is previous colour: the player must say "Pickles"'
      told: "Twins: the same rank, and the same colour too."
      par: 4
      shown: [4d on 4h 9d 9s 9c 3c]
      hints:
        - The two cards must have something in common.
        - They must have two things in common.
        - One is the rank. The other is not quite the suit.
    - title: The Boiler
      scene: It grumbles to a rhythm of its own.
      rule: 'when an odd card is played on an even card: the player must say "Clank"'
      told: It clanks whenever an odd card lands on an even one.
      par: 5
      shown: [9h on 4h 5h 10h 3h 3s 8s]
      hints:
        - Suits make no difference, and nor does which card is higher.
        - Sort the ranks into two heaps, turn and turn about.
        - One heap goes on the other, and not the other way round.
    - title: The Coal Hole
      scene: Something lives in here, and it is trying to get out.
      rule: 'when a club is played and value is more than previous value: the player must say "Rats"'
      told: "Clubs that are higher than the last card: rats, on their way up."
      par: 5
      shown: [8c on 3c 5c qc qh 2h 9h]
      hints:
        - Two things must both be true.
        - One is the suit.
        - The other compares the two cards.

- floor: The Counting House
  idea: Here they do sums with the two cards. Ace 1, jack 11, queen 12, king 13.
  wordings:
    - If the two cards add up to 7, say Hello
    - If the two cards are at least 9 apart, say Hello
    - If the two cards add up to a multiple of 3, say Hello
  puzzles:
    - title: The Till
      scene: It opens only for the exact money.
      rule: 'when a card is played and value + previous value is 12: the player must say "Much obliged"'
      told: The two cards add up to 12.
      par: 3
      shown: [7s on 5s 2s 10s 10d 4d]
      hints:
        - Suits make no difference.
        - Add the two cards.
        - It is one total.
    - title: The Ledger
      scene: The bookkeeper has noticed a discrepancy. It is always the same one.
      rule: 'when a card is played and the gap between value and previous value is 4: the player must say "Tut tut"'
      told: The two cards are 4 apart, one way or the other.
      par: 4
      shown: [6h on 2h 7h kh 3h]
      hints:
        - Adding won't help.
        - Take one card from the other.
        - It works going up and going down.
    - title: The Bill
      scene: Most guests take it calmly.
      rule: 'when a card is played and value + previous value is at least 19: the player must say "Good heavens"'
      told: The two cards add up to 19 or more.
      par: 6
      shown: [kd on 9d 2d qd 10d 5d]
      hints:
        - No card does it alone.
        - Add the two cards.
        - Any total will do, if it is large enough. Halve your doubt with each try.
    - title: The Investor
      scene: She is pleased by one kind of return, and no other.
      rule: 'when a card is played and value is previous value * 2: the player must say "Splendid"'
      told: The card is double the last one.
      par: 4
      shown: [6c on 3c 9c 5c 10c 10h]
      hints:
        - It is neither a total nor a gap.
        - Try a 2 on an ace.
        - Multiply. And does it work backwards?
    - title: The Tip Jar
      scene: The two waiters share it, and sometimes they fall out.
      rule: 'when a card is played and value + previous value is odd: the player must say "Fiddlesticks"'
      told: The total is odd, so there is a coin left over to fight about.
      par: 5
      shown: [8s on 3s 2s ks 5s 5h]
      hints:
        - It comes up about half of the time.
        - Add the two cards.
        - Could two waiters share that total evenly?
    - title: The Safe
      scene: Five combinations open it. The manager remembers them all with one thought.
      rule: 'when a card is played and (value + previous value) mod 5 is 0: the player must say "Bingo"'
      told: The two cards add up to a multiple of 5.
      par: 6
      shown: [6d on 4d 9d 2d qd 8d]
      hints:
        - Add the two cards.
        - The totals that work are evenly spaced.
        - Count on the fingers of one hand.

- floor: The Ballroom
  idea: Nobody speaks while the band plays. Watch who is next.
  wordings:
    - Red 4s reverse the direction
    - If you play a 9 on a spade, skip 2 players
    - After a black 6, the player on the left plays next
  puzzles:
    - title: The Waltz
      scene: Round and round, and now and then the other way.
      rule: 'when a club is played: reverse'
      told: Every club turns the dance round.
      par: 3
      shown: [9h on 4h 9c 9s 3s]
      hints:
        - Only the card that is played matters.
        - Its rank makes no difference.
        - One suit turns the dance round.
    - title: The Wallflower
      scene: Somebody keeps being left out. It isn't their fault.
      rule: 'when a card is played on a 5: skip the next player'
      told: Whatever is played on a 5 skips the next player.
      par: 4
      shown: [5d on jd 8d 8s 5s qs]
      hints:
        - It is not the card that is played.
        - Look underneath.
        - One rank makes the next card skip somebody.
    - title: The Encore
      scene: A few dancers are asked to stay on the floor.
      rule: 'when a card is played and the gap between value and previous value is 1: the player plays again'
      told: One step up or one step down, and you go again.
      par: 5
      shown: [4h on 10h 5h kh qh qc]
      hints:
        - Both cards matter.
        - Suits make no difference.
        - How far apart are they?
    - title: The Tango
      scene: One step back. Or is it a turn?
      rule: 'when a spade is played: the previous player plays next'
      told: A spade sends the turn one seat back, but the dance goes on the same way.
      par: 6
      shown: [7d on 2d 7s 7h jh]
      hints:
        - Only the card that is played matters.
        - Watch the turn after next. Has the direction changed?
        - One suit hands the turn back by one seat.
    - title: The Royal Box
      scene: The grander the guest, the more people have to stand aside.
      rule: 'when a face card is played: skip value - 10 players'
      told: A jack skips one, a queen two, and a king all three.
      par: 5
      shown: [jc on 6c 4c 4h 9h]
      hints:
        - Three ranks matter, and each in its own way.
        - A theory can have several sentences, with a ; between them.
        - Count who is skipped for a jack, a queen and a king.
    - title: The Duchess
      scene: Whatever the dance, she has a way of being asked next.
      rule: 'when an even heart is played: the dealer plays next'
      told: After an even heart it is always Dot, who deals.
      par: 7
      shown: [8h on 3h 5h 5s 2s 2h 7h]
      hints:
        - It is not a skip. Try the same card from different seats.
        - Dot is the dealer.
        - It takes one suit, and only half of that.

- floor: The Club Door
  idea: The doorman turns away cards that match, and lets in some that don't. Try cards that shouldn't go.
  wordings:
    - You can't play a 9 on a black card
    - You can play a card if it is 2 higher than the last card
    - Red 7s count as 8s
  puzzles:
    - title: The Dress Code
      scene: It is nothing personal.
      rule: a face card may not be played on a heart
      told: No jack, queen or king may go on a heart.
      par: 6
      shown: [qs on 6s 4s 4h kh 9h jh]
      hints:
        - Both cards matter.
        - Some ranks are turned away from one suit.
        - Look at the pictures.
    - title: The Owner's Nephew
      scene: He isn't on the list, but he gets in at half of the doors.
      rule: a 3 may be played on a black card
      told: Any 3 may go on any black card.
      par: 5
      shown: [3h on 9c 8h 2s 8d 3s]
      hints:
        - One rank has a privilege.
        - Its own suit makes no difference.
        - Look at the colour underneath.
    - title: The Social Climber
      scene: One set will only be seen going up in the world.
      rule: a diamond may not be played if value is less than previous value
      told: A diamond may not go on a higher card.
      par: 6
      shown: [9d on 4d 6d qd qc 5c]
      hints:
        - One suit is fussy.
        - Compare the two cards.
        - Is the same rank allowed?
    - title: The Plus-One
      scene: Strangers get in, if they make a good couple.
      rule: a card may be played if value + previous value is 11
      told: Any two cards go together if they add up to 11.
      par: 5
      shown: [4s on 7h 9d 2s]
      hints:
        - Suits make no difference.
        - It is a sum.
        - The two cards must make one total.
    - title: The Velvet Rope
      scene: It only stretches so far.
      rule: a card may not be played if the gap between value and previous value is more than 6
      told: No card may be more than 6 away from the last.
      par: 7
      shown: [5c on 2c kc 9c ac qc]
      hints:
        - No card is banned as such.
        - How far apart are the two cards?
        - Find the longest step that is allowed.
    - title: The Impostor
      scene: One of the regulars is not who he says he is.
      rule: a king counts as 2
      told: The king is really a 2. It was the moustache.
      par: 6
      shown: [kh on 2s 7h 7c kc 5d]
      hints:
        - Two ranks are mixed up in it.
        - Try them both ways round.
        - One rank counts as the other.

- floor: The Long Gallery
  idea: Here it is runs that matter. Type several cards at once. The card that starts a pile is no part of a run.
  wordings:
    - If you play the second heart in a row, say Hello
    - If you play two or more cards of the same rank in a row, say Hello
    - Say Hello once for each 9 in a row
    - If you play a 9 after two hearts, say Hello
  puzzles:
    - title: The Portraits
      scene: You pass one, and another, and then one of them speaks.
      rule: 'when a black card is played and streak is 3: the player must say "Good evening"'
      told: The third black card in a row speaks, and only the third.
      par: 9
      shown: [8s on 8h 4s js jd 2d]
      hints:
        - Count the cards in a row.
        - Need they be of one suit?
        - Carry on after it speaks. And try the other colour.
    - title: The Carpet
      scene: The pattern goes on and on, and in the end somebody remarks on it.
      rule: 'when a card is played and suit streak is at least 3: the player must say "Paisley"'
      told: From the third card of one suit in a row, until the suit changes.
      par: 10
      shown: [2h on 2c 9h kh 5h 5s]
      hints:
        - Any suit can do it.
        - Colour is not enough.
        - Once it starts it goes on until the suit changes.
    - title: The Choir
      scene: They are warming up, and it takes little to put them off.
      rule: 'when an odd card is played: the player must say "La" * streak'
      told: One La for each odd card in a row.
      par: 7
      shown: [3d on 8d 4d 7d 7c]
      hints:
        - Half of the ranks sing.
        - The song grows with the run.
        - It is said once for each card of the run.
    - title: The Curator
      scene: She can't abide monotony.
      rule: a card may not be played if colour streak is 3
      told: Never three of one colour in a row.
      par: 7
      shown: [6h on 6s jh 2h jc 4c]
      hints:
        - No card is banned as such.
        - Count what came before.
        - Suits don't matter to her. Colours do.
    - title: The Grandfather Clock
      scene: Nobody has ever heard it tick. It only does the other thing.
      rule: 'when a card is played and suit streak is even: the player must say "Whirr"'
      told: The second card of a run in one suit, and the fourth, and so on.
      par: 10
      shown: [5c on 5d 9c qc 3c 3h 8h]
      hints:
        - It is every other card of something.
        - A change of suit starts it again.
        - A streak can be odd or even.
    - title: The Tapestry
      scene: It shows a long procession. The herald only announces the one who spoils it.
      rule: 'when a red card is played on a black card and the card 2 back is a black card: the player must say "Hark"'
      told: A red card after two black ones.
      par: 9
      shown: [9c on 9d 4c 4h 4s 4d qd]
      hints:
        - It is the end of a run that matters.
        - Colours matter, and it only works one way round.
        - Look at the card under it, and at the card 2 back.

- floor: The Attic
  idea: Up here, things are remembered. A new pile forgets them all.
  wordings:
    - If you play the same suit as the card 3 back, say Hello
    - Every second 9, say Hello
    - Once a 9 has been played, 2s reverse the direction
    - If you play the same colour as the opening card, reverse
    - If you play the same rank as the last club, reverse
  puzzles:
    - title: The Old Colonel
      scene: He always salutes, but he is a little slow.
      rule: 'when a card is played and the card 2 back is a face card: the player must say "What ho"'
      told: He salutes a face card two plays after it has gone by.
      par: 7
      shown: [kd on 4d 7d 2d 2s js 9s 5s]
      hints:
        - It is neither the card played nor the one under it.
        - Look one further down.
        - Look at the pictures.
    - title: The Rocking Horse
      scene: It never forgot its first rider.
      rule: 'when a card is played and rank is rank of the opening card: the player must say "Giddy up"'
      told: Any card of the rank that the pile began with.
      par: 5
      shown: [3h on 8h 3s 8s qs, 8c on 5c 5c]
      hints:
        - The same card can speak in one pile and not in another.
        - How did each pile begin?
        - It is the rank that matters.
    - title: The Magpie
      scene: It is collecting something, and it can count.
      rule: 'when a diamond is played every third time: the player must say "Mine"'
      told: Every third diamond, however far apart they come.
      par: 9
      shown: [4d on 4s 9d 9c 2c 2d kd]
      hints:
        - It collects one suit.
        - They needn't come in a row.
        - Keep going. It is not only the third.
    - title: The Ghost
      scene: It sleeps until somebody disturbs it. After that it has a favourite victim.
      rule: 'when a 4 is played after a queen is played: the player must say "Boo"'
      told: A queen wakes it, and from then on it haunts every 4.
      par: 8
      shown: [4h on 9h qh 7h 4h 4c 10c]
      hints:
        - One rank is haunted.
        - Another rank must have been played first.
        - It never goes back to sleep.
    - title: The Dressing-Up Box
      scene: The fashion changes, and somebody sets it.
      rule: |
        remember a suit as fashion
        when a king is played: set fashion to suit
        when a card is played and suit is fashion: the player must say "Darling"
      told: The suit of the latest king is in fashion, and he is the first to say so.
      par: 10
      shown: [6s on 2s ks 9s 9h 3h kh 5h]
      hints:
        - One rank sets the fashion, and speaks as well.
        - The fashion is a suit, and it outlasts other suits in between.
        - Only the latest of that rank counts. Your answer needs an "or", since he speaks too.
    - title: The Diary
      scene: It keeps one record, and crows whenever that is broken.
      rule: |
        counter best
        when a card is played and value is more than best: the player must say "Huzzah"; set best to value
      told: Any card that is higher than all those played before it.
      par: 8
      shown: [4s on js 8s 2s 6s 10s 10h]
      hints:
        - Going up is not enough.
        - The first play of a pile always sets it off.
        - Compare the card with all that were played before it.

- floor: The Roof
  idea: Two rules at once. State them one at a time, or both with a ; between them.
  wordings:
    - 9s reverse the direction; if you play on a 2, say Hello
    - You can't play a 9 on a spade; red 7s count as 8s
  puzzles:
    - title: The Terrace
      key: The Tea Party
      scene: It is four o'clock, and everybody is talking at once.
      rule: |
        when a heart is played: the player must say "Crumpet"
        when a card is played on a face card: the player must say "Two sugars"
      told: Hearts want a crumpet, and whatever lands on a face card wants sugar.
      par: 10
      shown: [6h on qh 6s]
      hints:
        - Each phrase has a rule of its own.
        - One looks at the card played.
        - The other looks underneath.
    - title: The Fire Escape
      key: The Weathervane
      scene: In a drill, nobody leaves in the order that they should.
      rule: |
        when a 3 is played: skip the next player
        when a card is played and rank is previous rank: reverse
      told: A 3 skips the next player, and the same rank twice reverses play.
      par: 10
      shown: [3d on 3s 9d]
      hints:
        - One rule skips and one reverses.
        - The skip is one rank.
        - The reversal needs both cards.
    - title: The Skylight
      key: The Pigeon Loft
      scene: Some get in who shouldn't, and some who should are left outside.
      rule: |
        a club may be played on a heart
        a club may not be played on a club
      told: A club may go on any heart, but never on another club.
      par: 10
      shown: [9c on 4h 9d, 2c on kc]
      hints:
        - One suit has a privilege and a ban.
        - Ranks make no difference.
        - Try that suit on each of the four.
    - title: The Flagpole
      key: The Acrobat
      scene: Somebody is up there, and has no business to be.
      rule: |
        a 6 counts as 9
        when a 6 or a 9 is played: the player must say "Allez-oop"
      told: A 6 is a 9 standing on its head, and every 9 takes a bow.
      par: 10
      shown: [6s on 9d 2s]
      hints:
        - Two ranks speak.
        - Those two also go where they shouldn't.
        - One of them counts as the other.
    - title: The Chimneys
      key: The Telescope
      scene: There is a glint among them, now and then.
      rule: |
        when a card is played and value + previous value is 9: the player must say "Twinkle"
        when a diamond is played on a black card: the player must say "Twinkle"
      told: Two cards that add up to 9, or a diamond on a black card.
      par: 12
      shown: [7d on 7c 2d qd]
      hints:
        - The same word has two causes.
        - One is a sum.
        - The other is one suit on one colour.
    - title: The Last Lamp
      key: The Chairman's Balloon
      scene: The night porter is doing his rounds.
      rule: |
        when a red card is played and value is more than previous value: the player must say "Goodnight"
        when a black card is played and value is less than previous value: the player must say "Goodnight"
      told: Red cards going up, and black cards coming down.
      par: 12
      shown: [10h on 3h 10s 4s]
      hints:
        - The two rules are mirror images.
        - Each colour has its own.
        - Compare the two cards.

- floor: The Observatory
  idea: Cards that are let in join the line. Those that are refused hang below the card that they were tried on.
  as a line: true
  wordings:
    - You can play a card if it is higher than the last card
    - After a 9, no clubs until a 6 is played
    - A 2 may be played if the player is whoever last played a 9
  puzzles:
    - title: The Spiral Stair
      scene: Forget matching. Something else decides who may go up.
      rule: a card may be played instead of matching if colour is not previous colour
      told: Red, black, red, black. Nothing else matters.
      par: 4
      shown: [9c on 4h 2c kd 7s 7d]
      hints:
        - Ranks make no difference.
        - Compare each card with the one before it.
        - Look at the colours.
    - title: The Star Chart
      scene: Forget matching. Each card says something about the next.
      rule: |
        only a red card may be played on an odd card instead of matching
        only a black card may be played on an even card instead of matching
      told: After an odd card comes a red one, and after an even card a black one.
      par: 6
      shown: [8h on 5s 2d jc 4s 3d qh]
      hints:
        - One thing about the last card decides one thing about the next.
        - It decides the colour.
        - Count in twos. An answer can have two sentences, with a ; between them.
    - title: The Orrery
      scene: Forget matching. These planets have ideas of their own.
      rule: a card may be played instead of matching if the gap between value and previous value is at least 4
      told: Each card must be at least 4 away from the last.
      par: 7
      shown: [10d on 2c 9d 3s kh qh 2h]
      hints:
        - Suits make no difference.
        - How far apart are the two cards?
        - Find the shortest step that is allowed.
    - title: The Eclipse
      scene: Match as usual. But it isn't always daytime.
      rule: |
        eclipse lasts from when a king is played until a 3 is played
        a red card may not be played during eclipse
      told: A king puts out the sun, and no red card may be played until a 3 brings it back.
      par: 14
      shown: [8h on 8s kh 5h ks 6s 6d 3s 9s 9d]
      hints:
        - The same play can be refused at one time and allowed at another.
        - One rank starts it, and another ends it.
        - While it lasts, one colour is refused.
    - title: The Astronomer Royal
      scene: Match as usual. But not everybody here is equal.
      rule: |
        the astronomer is whoever last played a queen
        a card may be played if the player is the astronomer
      told: Whoever last played a queen holds the post, and may play anything.
      par: 10
      shown: [qd on 4d 9s 7d 2d 2c 9h 5c 8h]
      hints:
        - Watch who plays, and not only what.
        - One player at a time has a privilege, and it can be taken from them.
        - It is won by playing one rank.
    - title: The Aurora
      scene: Match as usual, until the sky changes.
      rule: |
        aurora lasts from when an 8 is played until a face card is played
        a card may be played instead of matching during aurora if colour is previous colour
      told: From an 8 until the next face card, colour is all that counts. Thank you for staying with us.
      par: 14
      shown: [5h on 2h 9d 8h 3d 3c 6h qd 4h qs]
      hints:
        - For a while, something else takes the place of matching.
        - One rank starts it. Any of three ends it.
        - While it lasts, compare the colours.
