title: A Stranger's Mao
about: Another town's Mao. Its special cards and its phrases are new in every match, and only the reveal tells.
extends: mao

# No phrase names a card or a suit, or shares a word of substance with another. None is one that the referee invents.
cast:
  reverse: &any-rank {one_of: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}
  skip: *any-rank
  wild: *any-rank
  debt: *any-rank
  named_suit: {one_of: [clubs, diamonds, hearts, spades]}
  wish_begins: {one_of: [Have a, Enjoy a, I wish you a, Here's to a]}
  wish_repeats: {one_of: [very, really, truly, jolly, mighty]}
  wish_ends:
    one_of: [safe journey, good harvest, merry winter, pleasant flight, happy birthday, long weekend, warm bath,
             quiet evening, big breakfast, smooth crossing]
  nearly_out:
    one_of: [Closing time, Final whistle, Down to the wire, Packing up, Get your coats, Running on empty,
             Sound the gong, Curtain falls, Light the beacon, Mind the doors]
  out: {one_of: [Caesar, Cleopatra, Napoleon, Boudica, Hannibal, Genghis, Pharaoh, Attila, Kaiser, Sultan]}
