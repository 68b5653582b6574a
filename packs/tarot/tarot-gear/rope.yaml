name: Rope
type: wormGear
img: systems/primrose/icons/rope-coil.svg
system:
  tier: impoverished
  description: |
    <p>Fifty feet of it. The drop is usually sixty.</p>
