name: Arrows
type: wormGear
img: systems/primrose/icons/quiver.svg
system:
  kind: ammunition
  tier: impoverished
  quantity: 12
  bundle: 12
  durability: 0
  description: |
    <p>Twelve fit a slot. One that hits is lost, and one that misses can be picked up afterwards.</p>
