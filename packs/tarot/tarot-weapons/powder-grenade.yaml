name: Powder grenade
type: wormGear
img: systems/primrose/icons/unlit-bomb.svg
system:
  tier: common
  era: industrial
  durability: 1
  traits: [bomb, blast, fuse, explosive]
  description: |
    <p>Light it, roll it, and leave your card face up. Next round it attacks everyone who is still in the zone.</p>
