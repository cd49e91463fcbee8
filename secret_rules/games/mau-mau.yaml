title: Mau Mau
about: The family game. Open rules, 32 cards, and every house rule.
set:
  ranks: 7 8 9 10 J Q K A
  most_players: 5
  card_values: J=2 Q=3 K=4 A=11
rules: [mau-mau/kinds, mau-mau/jack]

# Where rules meet, the later one wins, so bans come after the wild jack.
options:
  preset:
    about: A ready-made set of house rules
    values:
      basic:
      seven-chains: {set: {forward_sevens: on}}
      tens-skip: {set: {ten: skip, eight: ordinary}}
  opening:
    about: Whether the opening card acts, as if the dealer had played it
    values: {ordinary: , effect: }
  wild_jack:
    about: Whether a jack goes on anything, or only on its own suit
    values:
      any: {rules: mau-mau/jack-on-anything}
      matching-suit: {rules: mau-mau/jack-in-suit}
  jack_on_jack:
    about: Whether a jack may go on a jack
    values:
      off: {rules: mau-mau/no-jack-on-jack}
      on:
  seven:
    about: What a seven does
    default: draw-two
    values:
      ordinary:
      draw-two: {rules: mau-mau/seven-draws}
  eight:
    about: What an eight does
    default: skip
    values:
      ordinary:
      skip: {rules: mau-mau/eight-skips}
  nine:
    about: What a nine does. In a suit run you play on in its suit
    values:
      ordinary:
      reverse: {rules: mau-mau/nine-reverses}
      suit-run: {rules: mau-mau/nine-runs}
  ten:
    about: What a ten does. A copy acts as the card under it did
    values:
      ordinary:
      skip: {rules: mau-mau/ten-skips}
      reverse: {rules: mau-mau/ten-reverses}
      copy: {rules: mau-mau/ten-copies}
      pass-card: {rules: mau-mau/ten-passes}
  queen:
    about: Whether a queen swaps your hand with a player that you name
    values:
      ordinary:
      swap: {rules: mau-mau/queen-swaps}
  king:
    about: Whether a king plays again, or may be played out of turn
    values:
      ordinary:
      follow-up: {rules: mau-mau/king-follows-up}
      interrupt: {rules: mau-mau/king-interrupts}
  ace:
    about: What an ace does. After a follow-up you play again or draw
    values:
      ordinary:
      follow-up: {rules: mau-mau/ace-follows-up}
      skip: {rules: mau-mau/ace-skips}
      reverse: {rules: mau-mau/ace-reverses}
  forward_sevens:
    about: Whether a seven passes a seven's debt on
    values:
      off:
      on: {rules: mau-mau/forward-sevens}
  forward_skips:
    about: Which cards pass a skip on to the next player
    values:
      off:
      same-rank: {rules: mau-mau/forward-same-skip}
      any-skip: {rules: mau-mau/forward-any-skip}
  two_player_reverse:
    about: What a reversing card does when only two play
    values:
      reverse:
      skip: {rules: mau-mau/two-player-skip}
  final_jack_doubles:
    about: Whether going out on a jack doubles the hand's score
    values:
      off:
      on: {rules: mau-mau/final-jack-doubles}
  groups:
    about: Which cards may be played together
    values:
      off:
      equal-ranks: {rules: mau-mau/equal-ranks}
      king-queen: {rules: mau-mau/king-queen}
  group_effect:
    about: Whether only the last card of a group acts, or every one
    values:
      last:
      every: {rules: mau-mau/skips-alone}
  finish_on_follow_up:
    about: Whether a follow-up card may be your last
    values:
      on:
      off: {rules: mau-mau/no-final-follow-up}
  missed_mau:
    about: Cards for forgetting to say Mau
    default: 1
    values:
      0: {rules: mau-mau/mau-0}
      1: {rules: mau-mau/mau-1}
      2: {rules: mau-mau/mau-2}
  finish:
    about: Which cards may be your last, and whether a final seven is played out
    values:
      any:
      no-action: {rules: mau-mau/no-final-action}
      no-jack: {rules: mau-mau/no-final-jack}
      resolve-sevens: {set: {final_debt: played-out}}

conflicts:
  - [nine=reverse, ten=reverse, ace=reverse]
  - [groups=king-queen, queen=swap]
  - [groups=king-queen, king=follow-up, king=interrupt]
  - [nine=suit-run, groups=equal-ranks, groups=king-queen]
