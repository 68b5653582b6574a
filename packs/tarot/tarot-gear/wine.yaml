name: Bottle of wine
type: wormGear
img: systems/primrose/icons/wine-bottle.svg
system:
  tier: common
  durability: 1
  traits: [watery]
  description: |
    <p>A gift, a bribe or a bad idea, according to who opens it.</p>
