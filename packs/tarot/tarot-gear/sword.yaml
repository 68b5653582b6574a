name: Sword
type: wormGear
img: systems/primrose/icons/broadsword.svg
system:
  kind: weapon
  tier: common
  durability: 3
  traits: [keenRiposte]
  description: |
    <p>A yard of tempered steel, quickest when it is answering somebody else's. A Riposte with it deals 2 Wounds.</p>
