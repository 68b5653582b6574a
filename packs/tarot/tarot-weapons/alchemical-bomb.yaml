name: Alchemical bomb
type: wormGear
img: systems/primrose/icons/fire-bomb.svg
system:
  tier: common
  era: antiquity
  durability: 1
  traits: [bomb]
  description: |
    <p>Two tempers in one jar, kept apart by wax. Throw it at one target with Use Item, for 1 Wound.</p>
