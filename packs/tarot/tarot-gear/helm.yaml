name: Helm
type: wormGear
img: systems/primrose/icons/visored-helm.svg
system:
  kind: helm
  tier: common
  durability: 1
  description: |
    <p>Worn in one belt slot, it takes one Wound for you, and rings for a good while after.</p>
