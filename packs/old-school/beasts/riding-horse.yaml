name: Riding horse
type: monster
img: systems/primrose/icons/horse-head.svg
token: { linked: true, disposition: friendly }
system:
  epithet: Quick on the road, and quicker away from trouble
  hitDice: "2"
  hp: { value: 9, max: 9 }
  ac: 7
  morale: 6
  movement: 24
  alignment: Neutral
  burden: true
  carries: 3000
  large: true
  attacks:
    - { id: hoof, name: Hoof, count: 2, damage: 1d3 }
  notes: |
    <p>Bred for the saddle and the open road. It smells a wolf long before its rider does, and says so.</p>
    <p>Drag it onto a party's sheet to bring it along, and load it from its Gear tab.</p>
