name: Glowing oysters
type: seaGood
img: systems/primrose/icons/oyster-pearl.svg
sort: 1100
system:
  perSlot: 30
  food: true
  stores: meals
  byProduct: { slug: nursery-pearl, share: each }
  description: |
    <p>A bucket of them will light the galley. Chew with care.</p>
    <p>They are food, and each meal of them holds a @UUID[sea-goods/nursery-pearl]{pearl} worth 100.</p>
