# The tour of the controls. Its toy rule belongs to no game. A comment is what the guide says about the next move;
# <a|b|c> is what it says to someone alone, to friends who pass the keyboard, and to friends who play face up.
scene: Tour
game: bases/base.yaml
set: {play_after_drawing: no}
rules: |
  when a heart is played: the player must say "Lovely"
hands:
  Sam: 9H 6C KD 4D
  Pat: 9C 6H KH QS 5D
pile: 4C
stock: 3S 6D 10S 8D 2S 2D 3D
moves: |
  # You are Pat. <|First take your seat: type [2], then [Tab] to see your hand while the others look away. |>Match the suit or the rank. Play your club: <type [9c]|type [9c]|click it, or type your number and the card, [2 9c],> and [Enter].
  Pat: 9c
  Sam: 9h Lovely
  # <|Your hand hid itself, and your seat is free: start each move with [2] [Tab]. |>Sam said something odd, but never mind. Play [<6h|6h|2 6h>]<|, and say nothing|, and say nothing>.
  Pat: 6h
  Sam: 6c
  # You got a penalty card, for Failure to say 'Lovely'. The referee never explains why. Now you have no club and no six, so <type [draw]|type [2 draw]|click Draw, or type [2 draw]>.
  Pat: draw
  Sam: draw
  # Stuck? Your notebook lays out the evidence. Type [</notes|2 /notes|2 /notes>]. [Esc] closes it.
  Pat: /notes
  # Now pick a card without typing it: <|press [2] [Tab], |press [2], >move to 6♦ with [←] [→], and press [Enter].
  Pat: 6d
  Sam: kd
  # <To speak, type the words after the card. Play [kh], with|Speak as you play. Play [2 kh], and say out loud|Speak as you play. Play [2 kh], and say out loud> whatever you now think hearts call for.
  Pat: kh lovely
