name: Mace
type: wormGear
img: systems/primrose/icons/flanged-mace.svg
system:
  kind: weapon
  tier: common
  durability: 2
  traits: [crushing]
  description: |
    <p>It needs no sharpening and little teaching. It deals 2 Wounds when its value is double the target's Initiative.</p>
