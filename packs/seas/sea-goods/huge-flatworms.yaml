name: Huge flatworms
type: seaGood
img: systems/primrose/icons/leeching-worm.svg
sort: 900
system:
  perSlot: 30
  food: true
  effect: modifier
  value: -1
  description: |
    <p>They come up in sheets, like wet laundry, and lie in the stomach the same way.</p>
    <p>They are food. Whoever eats them has −1 to every roll until the next dawn.</p>
