scene: Fires - A duel is announced, and its loser called
rules: [mao-royal-duel]
hands:
  Ann: 3S 4S 5S
  Bo: QH 6S 8S 9S
  Cy: 10S QS KS
pile: KH
moves: |
  Bo: qh
    == remark Bo against Cy
  Bo: call Cy
    => Cy +1 Losing the duel
---
scene: Nearly - Two kings don't fight
rules: [mao-royal-duel]
hands:
  Ann: 3S 4S 5S
  Bo: KC 6S 8S 9S
  Cy: 10S QS KS
pile: KH
moves: |
  Bo: kc
    == no remark
