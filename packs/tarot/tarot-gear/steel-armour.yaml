name: Steel armour
type: wormGear
img: systems/primrose/icons/breastplate.svg
system:
  kind: armour
  tier: luxurious
  slots: 3
  durability: 3
  traits: [barsMagic]
  description: |
    <p>A fortune in fitted plate. Worn in three belt slots, it takes three Wounds for you. You cannot cast, swim or sneak in it.</p>
