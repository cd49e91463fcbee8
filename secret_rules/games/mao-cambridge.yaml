title: Cambridge Mao
about: A sterner Mao, with jokers.
extends: mao-base
set: {timeout: stays, insist: on, jokers: 4}
without: [mao/swearing]
rules: [mao/eight-reverses, mao/cambridge]
roles: {reverse: 8, skip: 10, wild: ace}
