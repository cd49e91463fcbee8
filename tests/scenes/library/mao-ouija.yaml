scene: Fires - One finger is missing, though another came twice
rules: [mao-ouija]
hands:
  Ann: 5H 3S 4S 5S
  Bo: AH 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: ah *touch*
  Cy: *touch*
  Cy: *touch*
  Ann: 5h
    => Ann +1 Angering the spirits
    => Bo +1 Angering the spirits
    => Cy +1 Angering the spirits
---
scene: Fires - Six of seven are enough
rules: [mao-ouija]
hands:
  Ann: 3S 4S 5S
  Bo: AH 6S 8S 9S
  Cy: 10S QS KS
  Di: 5H 3C 4C 5C
  Ed: 6C 8C 9C
  Flo: 10C QC KC
  Gus: 3D 4D 5D
pile: 4H
moves: |
  Bo: ah *touch*
  Ann: *touch*
  Cy: *touch*
  Di: *touch*
  Ed: *touch*
  Flo: *touch*
  Di: 5h
---
scene: Fires - All three touch it, ace after ace
rules: [mao-ouija]
hands:
  Ann: AC 3S 4S 5S
  Bo: AH 6S 8S 9S
  Cy: 5C 10S QS KS
pile: 4H
moves: |
  Bo: ah *touch*
  Ann: *touch*
  Cy: *touch*
  Ann: ac *touch*
  Bo: *touch*
  Cy: *touch*
  Cy: 5c
---
scene: Nearly - A king needs no touching
rules: [mao-ouija]
hands:
  Ann: 3S 4S 5S
  Bo: KH 6S 8S 9S
  Cy: 5H 10S QS KS
pile: 4H
moves: |
  Bo: kh
  Cy: 5h
