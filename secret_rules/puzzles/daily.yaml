# Spoilers: what the daily puzzles are made of. Any change here changes the puzzles of dates that people have
# shared, so make none. Each <blank> is filled from its list, and no entry is used twice in one rule.
blanks:
  suit: [club, diamond, heart, spade]
  colour: [red, black]
  parity: [odd, even]
  rank: ["3", "4", "5", "6", "9", queen, king]
  way: [more, less]
  bound: ["5", "6", "7", "8", "9"]
  total: ["9", "10", "11", "12", "13", "15", "16", "17"]
  gap: ["2", "3", "4", "5"]
  effect:
    - the player must say "<phrase>"
    - the player must say "<phrase>"
    - the player must say "<phrase>"
    - the player must say "<phrase>"
    - the player must do "<gesture>"
    - reverse
    - skip the next player
    - the player plays again
    - the previous player draws 1 card
  gesture: [wink, curtsey, whistle, yawn, sneeze, juggle]
  phrase:
    [Aubergine, Bagpipes, By Jove, Custard, Dandelion, Egad, Flamingo, Gadzooks, Haddock, Igloo, Jellyfish, Kumquat,
     Lighthouse, Mango, Nutmeg, Oh crumbs, Periwinkle, Quite so, Rhubarb, Sausages, Toodle pip, Ukulele, Velvet,
     Walrus, Xylophone, Yonder, Zeppelin, Bless my soul, Mustard, Pelican, Trombone]

# Monday's are the gentlest, and Sunday's the hardest.
days:
  - par: 6
    rules:
      - "when a <parity> <suit> is played: <effect>"
      - "when a <colour> face card is played: <effect>"
      - "when a card is played on a <colour> <rank>: <effect>"
      - "when a card is played on a <parity> <suit>: <effect>"
  - par: 7
    rules:
      - "when a <suit> is played and value is <way> than <bound>: <effect>"
      - "when a <colour> card is played on a <parity> card: <effect>"
      - "when a <suit> or a <rank> is played: <effect>"
      - "a <rank> may be played on a <parity> card"
  - par: 8
    rules:
      - "when a <colour> card is played and value is <way> than previous value: <effect>"
      - "when a card is played and value + previous value is <way> than <total>: <effect>"
      - "a <parity> card may not be played on a <suit>"
      - "a <suit> may be played on a <parity> <suit>"
  - par: 9
    rules:
      - "when a <colour> card is played and the gap between value and previous value is <gap>: <effect>"
      - "when a <colour> card is played and value + previous value is <total>: <effect>"
      - "a <colour> card may be played if the gap between value and previous value is <gap>"
      - "a <suit> may not be played if value is <way> than <bound>"
  - par: 10
    rules:
      - "when a <parity> card is played and streak is 3: <effect>"
      - "when a <suit> is played and streak is at least 2: <effect>"
      - "when a <parity> card is played and value is <way> than previous value: <effect>"
      - "a <parity> card may not be played if value + previous value is <way> than <total>"
  - par: 11
    rules:
      - "when a <parity> card is played and the card 2 back is a <colour> card: <effect>"
      - "when a <parity> card is played and suit is suit of the opening card: <effect>"
      - "when a <colour> card is played and value is <way> than value of the card 2 back: <effect>"
      - "when a <suit> is played and the gap between value and previous value is <way> than <gap>: <effect>"
  - par: 14
    rules:
      - "when a <parity> <suit> is played: <effect>\nwhen a card is played on a <rank>: the player must say \"<phrase>\""
      - "when a <suit> is played on a <parity> card: <effect>\na <rank> may be played on a <colour> card"
      - "when a card is played and value + previous value is <total>: <effect>\na face card may not be played on a <suit>"
