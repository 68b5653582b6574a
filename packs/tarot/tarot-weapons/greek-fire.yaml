name: Greek fire
type: wormGear
img: systems/primrose/icons/fire-bottle.svg
system:
  tier: common
  era: antiquity
  durability: 1
  traits: [bomb, ignites]
  description: |
    <p>A thin flask that you do not want to fall on. Thrown at one target, it deals 1 Wound, and another each round until she Recovers.</p>
