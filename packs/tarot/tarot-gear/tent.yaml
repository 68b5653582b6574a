name: Tent
type: wormGear
img: systems/primrose/icons/camping-tent.svg
system:
  tier: common
  slots: 2
  traits: [tent, oversized]
  description: |
    <p>It keeps off the drips, and whatever is doing the dripping. A good night needs two of a bedroll, a tent and a fire.</p>
