name: Tear gas grenade
type: wormGear
img: systems/primrose/icons/gas-mask.svg
system:
  tier: common
  era: modern
  durability: 1
  traits: [bomb, blast, harmless, cloud, shrouds, chokes]
  description: |
    <p>Its cloud Shrouds everyone inside, and whoever starts a turn there is Exhausted.</p>
