# The tour of the controls. Its toy rule belongs to no game. A comment is what the guide says about the next move;
# its parts in angle brackets are left out for someone who is alone.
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
  # You are Pat. <Friends share this keyboard, so first take your seat: type [2] or [p], then [Enter]. Press [Tab] to see your hand. >Match the suit or the rank. Play your club: type [9c] and [Enter].
  Pat: 9c
  Sam: 9h Lovely
  # <Your hand hid itself, and your seat is free: take it again before each move, with [p] [Enter]. >Sam said something odd, but never mind. Play [6h].
  Pat: 6h
  Sam: 6c
  # You got a penalty card, for Failure to say 'Lovely'. The referee never explains why. Now you have no club and no six, so <take your seat and >type [draw].
  Pat: draw
  Sam: draw
  # Stuck? Your notebook lays out the evidence. <Take your seat. >Type [/notes]. [Esc] closes it.
  Pat: /notes
  # Now pick a card without typing it: <take your seat, press [Tab], >move to 6♦ with [←] [→], and press [Enter].
  Pat: 6d
  Sam: kd
  # To speak, type the words after the card. <Take your seat. >Play [kh], with whatever you now think hearts call for.
  Pat: kh lovely
