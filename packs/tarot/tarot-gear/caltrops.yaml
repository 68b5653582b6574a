name: Caltrops
type: wormGear
img: systems/primrose/icons/caltrops.svg
system:
  tier: common
  description: |
    <p>However they fall, one point is up. Remember where you left them.</p>
