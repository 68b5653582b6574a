name: Lantern
type: wormGear
img: systems/primrose/icons/lantern.svg
system:
  kind: light
  tier: common
  durability: 1
  uses: oil
  flickers: { value: 4, max: 4 }
  description: |
    <p>Its holder has bright light and the guild dim. It comes filled, and each flask of oil lasts 4 flickers.</p>
