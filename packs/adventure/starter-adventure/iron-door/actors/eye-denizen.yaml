name: Winged Eye
type: denizen
img: systems/primrose/icons/evil-eyes.svg
token: { bars: [health, defense] }
system:
  epithet: "An eyeball the size of a cabbage, on a bat’s wings. It has not been washed."
  attributes: { swords: 1, pentacles: 3, cups: 0, wands: 0 }
  health: { value: 1, max: 1 }
  defense: { value: 0, max: 0 }
  morale: 10
  likes: Staring, tickets
  hates: Smoke, sacks
  notes: >-
    <p>It flies straight at the face of anyone without a ticket, and weeps something that stings. It cannot abide
    smoke, and a sack over it puts it to sleep.</p>
