name: Expanding foam grenade
type: wormGear
img: systems/primrose/icons/foam.svg
system:
  tier: common
  era: future
  durability: 1
  traits: [bomb, blast, harmless, roots]
  description: |
    <p>It fills the zone to the knees and sets hard. Those it catches are Rooted.</p>
