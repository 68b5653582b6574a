name: War hammer
type: wormGear
img: systems/primrose/icons/warhammer.svg
system:
  kind: weapon
  tier: common
  durability: 2
  traits: [crushing]
  description: |
    <p>Made for opening armour with the owner still inside. It deals 2 Wounds when its value is double the target's Initiative.</p>
