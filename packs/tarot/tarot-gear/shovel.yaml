name: Shovel
type: wormGear
img: systems/primrose/icons/spade.svg
system:
  tier: impoverished
  description: |
    <p>For taking things out of graves, and for putting friends in.</p>
