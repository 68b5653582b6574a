name: One-eyed exploding ringworms
type: seaGood
img: systems/primrose/icons/earth-worm.svg
sort: 2500
system:
  perSlot: 30
  food: true
  stores: meals
  byProduct: { slug: blasting-worms, share: halfAsOne }
  description: |
    <p>Each rolls along like a hoop, with an eye for a hub. Cook only those that have closed it.</p>
    <p>Half the yield is food. The rest is @UUID[sea-goods/blasting-worms]{explosive}, and makes one batch of
    ammunition.</p>
