name: Spiny sea slugs
type: seaGood
img: systems/primrose/icons/grasping-slug.svg
sort: 800
system:
  perSlot: 30
  effect: poison
  roll: 1d20
  description: |
    <p>Orange, violet and a third colour that has since been withdrawn. Nobody should need a plainer warning.</p>
    <p>They are no food. Each is a dose of poison, which deals 1d20 unless it is saved against.</p>
