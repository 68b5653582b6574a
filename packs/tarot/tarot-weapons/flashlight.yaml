name: Flashlight
type: wormGear
img: systems/primrose/icons/flashlight.svg
system:
  kind: light
  tier: common
  era: modern
  durability: 1
  traits: [attachment, shines]
  description: |
    <p>A rifle attachment that gives light, and never gutters. It works in the hand as well.</p>
