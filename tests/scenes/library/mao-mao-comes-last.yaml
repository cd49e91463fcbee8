scene: Fires - Mao comes too soon
rules: [mao-mao-comes-last]
hands:
  Ann: 3S 4S 5S
  Bo: 5S
  Cy: 6S 8S 9S
pile: 4S
moves: |
  Bo: 5s mao, five of spades
    => Bo +1 Failure to say 'Mao' last
    == hand goes on
---
scene: Nearly - Mao comes last
rules: [mao-mao-comes-last]
hands:
  Ann: 3S 4S 5S
  Bo: 5S
  Cy: 6S 8S 9S
pile: 4S
moves: |
  Bo: 5s five of spades, mao
    == winner Bo
