name: Black lotus
type: seaGood
img: systems/primrose/icons/lotus-flower.svg
sort: 200
system:
  perSlot: 30
  keeps: 7
  effect: lotus
  value: 5
  high: { fresh: 1440, kept: 60, perilous: true }
  description: |
    <p>The lilies lean away from it, and leave it a little pool of its own. Whoever eats it knows exactly how a god
    would handle this.</p>
    <p>It gives +5 to every roll: for a day if it was picked within the last turn, and otherwise for an hour. Then
    comes −5 for as long as the high lasted. Each further black lotus in one run forces a save against paralysis: fail
    and lie in a coma for as many days as the die showed, or pass and be changed for good. It is inert a week after
    picking.</p>
