name: Knots of tentacles
type: seaGood
img: systems/primrose/icons/interlaced-tentacles.svg
sort: 1400
system:
  perSlot: 30
  food: true
  stores: meals
  byProduct: { slug: tentacle-ink, share: one }
  description: |
    <p>Untie one as far as you like: there is no animal in the middle. They fry well.</p>
    <p>They are food, and a haul of them also gives a jar of @UUID[sea-goods/tentacle-ink]{ink}.</p>
