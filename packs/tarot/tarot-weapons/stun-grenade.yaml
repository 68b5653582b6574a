name: Stun grenade
type: wormGear
img: systems/primrose/icons/stun-grenade.svg
system:
  tier: common
  era: modern
  durability: 1
  traits: [bomb, blast, harmless, stuns]
  description: |
    <p>A slap for the whole room. Those it catches are Stunned.</p>
