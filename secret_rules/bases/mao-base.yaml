title: What every Mao table shares
secret: yes
set:
  decks: 2
  clock: 30
  new_rules: winner
  play_after_drawing: no
  begins: when-the-dealer-looks
rules: [mao/silence, mao/swearing, mao/point-of-order, mao/spades, mao/nice-day]
roles:
  debt: 7
  named_suit: spades
  wish_begins: Have a
  wish_repeats: very
  wish_ends: nice day
  nearly_out: Last card
  out: Mao
