title: Mau Mau to 150
about: The winner scores the others' cards. You catch a missed Mau yourselves.
extends: mau-mau
set:
  nine: reverse
  jack_on_jack: on
  forward_sevens: on
  scoring: values
  card_values: J=20 Q=10 K=10 A=10
  points_to: winner
  target: 150
options:
  missed_mau:
    about: Cards for being caught without saying Mau
    default: 2
    values:
      0: {rules: mau-mau/mau-0}
      1: {rules: mau-mau/mau-caught-1}
      2: {rules: mau-mau/mau-caught-2}
