name: Mule and cart
type: monster
img: systems/primrose/icons/old-wagon.svg
token: { linked: true, disposition: friendly }
system:
  epithet: Twice the load, and none of the hurry
  hitDice: "2"
  hp: { value: 10, max: 10 }
  ac: 7
  morale: 8
  movement: 12
  alignment: Neutral
  burden: true
  cart: true
  attacks:
    - { id: kick, name: Kick, count: 1, damage: 1d4 }
  notes: |
    <p>Two wheels, a plank bed and a mule that did not volunteer. The cart doubles what the mule can haul, keeps it to a walker's pace, and waits outside the dungeon.</p>
    <p>Drag it onto a party's sheet to bring it along, and load it from its Gear tab.</p>
