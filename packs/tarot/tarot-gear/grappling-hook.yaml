name: Grappling hook
type: wormGear
img: systems/primrose/icons/grapple.svg
system:
  tier: common
  description: |
    <p>It finds a hold on the third throw, when everything has heard the first two.</p>
