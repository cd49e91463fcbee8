title: School Mao
about: Mao as one high school played it.
extends: mao-base
rules: [mao/ace-skips, mao/eight-reverses, mao/wild-jack, mao/school]
roles: {reverse: 8, skip: ace, wild: jack}
