name: Crowbar
type: wormGear
img: systems/primrose/icons/crowbar.svg
system:
  tier: common
  durability: 3
  description: |
    <p>A key to most things, though never a quiet one.</p>
