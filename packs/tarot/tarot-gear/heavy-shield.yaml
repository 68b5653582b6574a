name: Heavy shield
type: wormGear
img: systems/primrose/icons/templar-shield.svg
system:
  kind: shield
  tier: luxurious
  durability: 2
  description: |
    <p>Oak with a metal rim. In your hand it wins ties against attackers, lets you Guard, and takes two Wounds for you.</p>
