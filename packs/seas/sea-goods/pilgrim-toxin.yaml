name: Dose of pilgrim toxin
type: seaGood
img: systems/primrose/icons/jellyfish.svg
sort: 400
system:
  keeps: 7
  effect: toxin
  roll: 1d20
  description: |
    <p>A jar of stinging threads, each quite certain that it is doing the right thing.</p>
    <p>Whoever fails a save against poison takes an extra 1d20, even a devil or a corpse, and the unholy take double.
    A dose fills a cargo slot, and fades after 7 days.</p>
