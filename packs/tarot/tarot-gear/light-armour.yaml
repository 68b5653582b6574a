name: Light armour
type: wormGear
img: systems/primrose/icons/leather-vest.svg
system:
  kind: armour
  tier: common
  slots: 1
  durability: 1
  description: |
    <p>Boiled leather over quilting. Worn in one belt slot, it takes one Wound for you.</p>
