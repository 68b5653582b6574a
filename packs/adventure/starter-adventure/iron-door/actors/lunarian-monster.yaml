name: Lunarian
type: monster
img: systems/primrose/icons/alien-stare.svg
token: { disposition: neutral, bars: [hp] }
system:
  epithet: "Seven feet tall, the colour of candle wax, and perfectly silent."
  hitDice: "2*"
  hp: { value: 9, max: 9 }
  ac: 6
  morale: 9
  appearing: "5"
  alignment: Lawful
  attacks:
    - { id: staff, name: Usher’s staff, damage: 1d6 }
    - { id: lamp, name: Shuttered lamp, save: paralysis, effect: She stands frozen for a turn }
  notes: >-
    <p>An usher, in a grey coat with too many buttons. It has a mouth, and keeps it for best. It starts no fight. If
    it is attacked it raises a shuttered lamp, and carries whoever stands frozen in the beam out to the attic.</p>
