name: Winged Eye
type: monster
img: systems/primrose/icons/evil-eyes.svg
token: { bars: [hp] }
system:
  epithet: "An eyeball the size of a cabbage, on a bat’s wings. It has not been washed."
  hitDice: "1-1"
  hp: { value: 3, max: 3 }
  ac: 7
  morale: 10
  movement: 15
  appearing: "2"
  alignment: Chaotic
  attacks:
    - { id: lash, name: Wet lash, damage: 1d3, save: death, effect: Her eyes stream for a round and she cannot aim }
  notes: >-
    <p>It flies straight at the face of anyone without a ticket, and weeps something that stings. It cannot abide
    smoke, and a sack over it puts it to sleep.</p>
