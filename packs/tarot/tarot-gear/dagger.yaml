name: Dagger
type: wormGear
img: systems/primrose/icons/plain-dagger.svg
system:
  kind: weapon
  tier: impoverished
  durability: 2
  traits: [sneaky, thrown]
  description: |
    <p>It cuts bread, rope and throats. It is Piercing against anyone unarmed, Rooted or Tripped, and can be thrown within the zone.</p>
