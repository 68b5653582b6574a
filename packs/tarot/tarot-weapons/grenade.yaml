name: Grenade
type: wormGear
img: systems/primrose/icons/grenade.svg
system:
  tier: common
  era: modern
  durability: 1
  traits: [bomb, blast]
  description: |
    <p>It attacks everyone in the zone at once, and does not ask whose side they are on. It cannot be Aimed.</p>
