name: Chain and padlock
type: wormGear
img: systems/primrose/icons/crossed-chains.svg
system:
  tier: common
  durability: 3
  description: |
    <p>For whatever would chew through rope.</p>
