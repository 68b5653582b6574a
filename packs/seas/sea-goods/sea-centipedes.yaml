name: Sea centipedes
type: seaGood
img: systems/primrose/icons/centipede.svg
sort: 2000
system:
  perSlot: 30
  food: true
  stores: meals
  byProduct: { slug: centipede-venom, share: half }
  description: |
    <p>One end is supper and the other is a long sleep. The ends look alike, so the cook is not to be hurried.</p>
    <p>Half the yield is food. The rest is doses of @UUID[sea-goods/centipede-venom]{venom}.</p>
