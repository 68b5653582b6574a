name: Burn
type: move
img: systems/primrose/icons/burning-passion.svg
sort: 1000
system:
  kind: class
  rolled: false
  trigger: After you roll Hard or Queer, take any amount of Hurt for +1 each.
  description: >-
    <p>There is always more power, and you are what it burns. When you roll with Hard or Queer, look at the dice, then
    take as much Hurt as you like. Each point adds +1.</p>
    <p><em>Ruling:</em> you can take at most enough to Break you. This Hurt is a price, and nothing reduces it.</p>
