name: Crossbow
type: wormGear
img: systems/primrose/icons/crossbow.svg
system:
  kind: weapon
  tier: common
  era: antiquity
  durability: 2
  traits: [missile, piercing, reload]
  uses: bolts
  description: |
    <p>One argument, very well made. Its bolts are Piercing, and it must be reloaded after every shot.</p>
