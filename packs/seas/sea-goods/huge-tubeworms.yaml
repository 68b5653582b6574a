name: Huge tubeworms
type: seaGood
img: systems/primrose/icons/worm-mouth.svg
sort: 1800
system:
  perSlot: 30
  food: true
  stores: meals
  byProduct: { slug: tubeworm-shell, share: half }
  description: |
    <p>A red plume on a pipe as long as a boathook. The cook draws the worm, and the carpenter waits for the pipe.</p>
    <p>Half the yield is food. The rest is @UUID[sea-goods/tubeworm-shell]{shell}, which serves as timber.</p>
