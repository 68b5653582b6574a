name: Micro white hole
type: wormGear
img: systems/primrose/icons/explosion-rays.svg
system:
  tier: common
  era: future
  durability: 1
  traits: [bomb, blast, harmless, displaces]
  description: |
    <p>The zone declines to have anyone in it. Those it catches are Displaced.</p>
