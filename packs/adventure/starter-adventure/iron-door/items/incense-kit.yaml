name: Stale incense
type: wormGear
img: systems/primrose/icons/incense.svg
system:
  quantity: 3
  tier: common
  durability: 1
  bundle: 3
  description: >-
    <p>A grey cake that smells of cupboards. It burns for ten minutes, with a great deal of smoke.</p>
