name: Musical instrument
type: wormGear
img: systems/primrose/icons/lyre.svg
system:
  tier: luxurious
  durability: 1
  description: |
    <p>Good for morale, and audible a very long way off.</p>
