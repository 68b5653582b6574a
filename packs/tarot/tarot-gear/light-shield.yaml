name: Light shield
type: wormGear
img: systems/primrose/icons/round-shield.svg
system:
  kind: shield
  tier: common
  durability: 1
  description: |
    <p>Limewood and hide. In your hand it wins ties against attackers, lets you Guard, and takes one Wound for you.</p>
