name: Stale incense
type: delverGear
img: systems/primrose/icons/incense.svg
system:
  quantity: 3
  use: treasure
  cost: 10
  weight: 10
  bundle: 3
  description: >-
    <p>A grey cake that smells of cupboards. It burns for ten minutes, with a great deal of smoke.</p>
