scene: Fires - Bo draws until he can cover it
rules: [regional-sepp-cover-the-ace]
hands:
  Ann: 3S 4S 5S
  Bo: AH 9C 10C
  Cy: 6S 8S 9S
pile: 4H
stock: 3D 5H
moves: |
  Bo: ah
    == turn Bo
  Bo: draw
  Bo: draw
  Bo: 5h
    == turn Cy
---
scene: Nearly - A king needs no cover
rules: [regional-sepp-cover-the-ace]
hands:
  Ann: 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: kh
  Cy: draw
    == turn Ann
