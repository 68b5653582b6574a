name: Lobster-lizards
type: seaGood
img: systems/primrose/icons/lizard-tongue.svg
sort: 1700
system:
  perSlot: 30
  food: true
  effect: doubleXp
  description: |
    <p>Two good ideas that were never again allowed in one animal. After a plate of it, the whole world seems worth
    attending to.</p>
    <p>They are food. Whoever eats them gains double XP until the next dawn.</p>
