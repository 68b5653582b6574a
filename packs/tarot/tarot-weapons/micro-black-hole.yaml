name: Micro black hole
type: wormGear
img: systems/primrose/icons/vortex.svg
system:
  tier: common
  era: future
  durability: 1
  traits: [bomb, blast, harmless, trips]
  description: |
    <p>For a moment, down is over there. Those it catches are Tripped.</p>
