name: Anti-magic grenade
type: wormGear
img: systems/primrose/icons/dust-cloud.svg
system:
  tier: common
  era: future
  durability: 1
  traits: [bomb, blast, harmless, cloud, disrupts]
  description: |
    <p>A cloud of iron dust that hurts to breathe. Nobody inside can cast a spell, or keep one up.</p>
