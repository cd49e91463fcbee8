title: Mau Mau with 104 cards
about: Two full packs. At 500 points you are out, and the last one left wins.
extends: mau-mau
set:
  ranks: 2 3 4 5 6 7 8 9 10 J Q K A
  decks: 2
  hand_size: 7
  most_players: 6
  ace: reverse
  forward_sevens: on
  forward_skips: same-rank
  final_jack_doubles: on
  scoring: values
  card_values: J=20 Q=3 K=4 A=11
  at_target: player-is-out
  target: 500
rules: [mau-mau/opening-reverses]
options:
  seven:
    about: What a seven does
    default: draw-two
    values:
      ordinary:
      draw-two: {rules: mau-mau/seven-draws-just-two}
  missed_mau:
    about: Cards for forgetting to say Last card or Mau
    default: 1
    values:
      0: {rules: mau-mau/last-card-0}
      1: {rules: mau-mau/last-card-1}
      2: {rules: mau-mau/last-card-2}
