scene: Fires - Anyone may speak, and the wrong words are called
rules: [mao-pointing-heart]
hands:
  Ann: 3S 4S 5S
  Bo: 5H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 5h
  Cy: nice weather
  Bo: call Cy
    => Cy +1 Heartlessness
---
scene: Nearly - An even heart points at nobody
rules: [mao-pointing-heart]
hands:
  Ann: 3S 4S 5S
  Bo: 6H 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: 6h
  Cy: I love it
    => Cy +1 Talking
