title: What every Mao table shares
secret: yes
set:
  decks: 2
  clock: 30
  new_rules: winner
  play_after_drawing: no
  begins: when-the-dealer-looks
rules: [mao/silence, mao/swearing, mao/point-of-order, mao/spades, mao/nice-day]
