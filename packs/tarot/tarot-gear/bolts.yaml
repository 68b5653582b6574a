name: Bolts
type: wormGear
img: systems/primrose/icons/heavy-arrow.svg
system:
  kind: ammunition
  tier: impoverished
  quantity: 12
  bundle: 12
  durability: 0
  description: |
    <p>Short, heavy and square at the head, twelve to a slot. One that hits is lost.</p>
