name: Long pole
type: wormGear
img: systems/primrose/icons/bo.svg
system:
  tier: impoverished
  slots: 2
  traits: [oversized]
  description: |
    <p>For touching things that you would rather not be near.</p>
