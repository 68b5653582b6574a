name: Pick
type: wormGear
img: systems/primrose/icons/war-pick.svg
system:
  tier: common
  description: |
    <p>Given a watch or two, it makes a door wherever you want one.</p>
