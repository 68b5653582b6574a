name: Spyglass
type: wormGear
img: systems/primrose/icons/spyglass.svg
system:
  tier: luxurious
  durability: 1
  description: |
    <p>It brings the bad news forward by several minutes.</p>
