name: Iron armour
type: wormGear
img: systems/primrose/icons/chain-mail.svg
system:
  kind: armour
  tier: common
  slots: 2
  durability: 2
  traits: [barsMagic, wardsMagic]
  description: |
    <p>Worn in two belt slots, it takes two Wounds for you. You cannot cast, swim or sneak in it, and no spell can be aimed at you.</p>
