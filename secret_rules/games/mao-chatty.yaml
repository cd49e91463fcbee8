title: Chatty Mao
about: A more sociable Mao, with three packs.
extends: mao
set: {decks: 3, point_of_order_ended_by: dealer, new_rules_need: a-phrase}
without: [mao/silence, mao/point-of-order]
rules: [mao/chatty]
