scene: Fires - Once to a run of a suit
rules: [mao-hail-once-per-suit]
hands:
  Ann: QH 3S 4S 5S
  Bo: KH QC 6S 8S 9S
  Cy: 5H KC 10S QS KS
pile: 4H
moves: |
  Bo: kh hail
  Cy: 5h
  Ann: qh hail
    => Ann +1 Hailing twice
  Bo: qc
    => Bo +1 Failure to say 'Hail'
  Cy: kc
---
scene: Nearly - A jack is not hailed
rules: [mao-hail-once-per-suit]
hands:
  Ann: 3S 4S 5S
  Bo: JH 6S 8S 9S
  Cy: 10S QS KS
pile: 4H
moves: |
  Bo: jh
