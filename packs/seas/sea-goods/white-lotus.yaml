name: White lotus
type: seaGood
img: systems/primrose/icons/lotus.svg
sort: 100
system:
  perSlot: 30
  keeps: 7
  effect: lotus
  value: 1
  high: { fresh: 60, kept: 10 }
  description: |
    <p>Cool as a cheek, and faintly bitter. For a while afterwards every rope comes to hand and every word is the
    right one.</p>
    <p>It gives +1 to every roll: for an hour if it was picked within the last turn, and otherwise for a turn. Then
    comes −1 for as long as the high lasted, unless another lotus holds it off. It is inert a week after picking.</p>
