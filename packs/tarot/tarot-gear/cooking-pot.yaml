name: Cooking pot
type: wormGear
img: systems/primrose/icons/cooking-pot.svg
system:
  tier: impoverished
  description: |
    <p>It turns what you killed into what you are having.</p>
