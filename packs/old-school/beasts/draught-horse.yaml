name: Draught horse
type: monster
img: systems/primrose/icons/horse-head.svg
token: { linked: true, disposition: friendly }
system:
  epithet: A great deal of patience on four large feet
  hitDice: "3"
  hp: { value: 14, max: 14 }
  ac: 7
  morale: 6
  movement: 12
  alignment: Neutral
  burden: true
  carries: 4500
  large: true
  attacks:
    - { id: stamp, name: Stamp, count: 1, damage: 1d4 }
  notes: |
    <p>It has pulled a plough all its life, and thinks of treasure as a lighter sort of turnip.</p>
    <p>Drag it onto a party's sheet to bring it along, and load it from its Gear tab.</p>
