title: Mao
about: The only rule we can tell you is this one.
extends: mao-base
set: {play_after_paying: on}
rules: [mao/ace-skips, mao/wild-jack, mao/classic]
roles: {reverse: 2, skip: ace, wild: jack}
