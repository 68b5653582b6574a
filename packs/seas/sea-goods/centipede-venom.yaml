name: Centipede venom
type: seaGood
img: systems/primrose/icons/poison-bottle.svg
sort: 3000
system:
  perSlot: 30
  effect: coma
  roll: 1d6
  description: |
    <p>Whoever takes a dose and fails a save against poison lies in a coma for 1d6 hours.</p>
