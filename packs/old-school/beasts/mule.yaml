name: Mule
type: monster
img: systems/primrose/icons/donkey.svg
token: { linked: true, disposition: friendly }
system:
  epithet: Sure of foot, and surer of its opinions
  hitDice: "2"
  hp: { value: 10, max: 10 }
  ac: 7
  morale: 8
  movement: 12
  alignment: Neutral
  burden: true
  attacks:
    - { id: kick, name: Kick, count: 1, damage: 1d4 }
  notes: |
    <p>It will follow a lantern down a stair that no horse would look at, and stop dead at a puddle.</p>
    <p>Drag it onto a party's sheet to bring it along, and load it from its Gear tab.</p>
