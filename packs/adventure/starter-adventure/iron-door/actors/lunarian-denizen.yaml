name: Lunarian
type: denizen
img: systems/primrose/icons/alien-stare.svg
token: { disposition: neutral, bars: [health, defense] }
system:
  epithet: "Seven feet tall, the colour of candle wax, and perfectly silent."
  attributes: { swords: 2, pentacles: 1, cups: 2, wands: 3 }
  health: { value: 3, max: 3 }
  defense: { value: 2, max: 2 }
  morale: 14
  likes: Quiet, incense, a good performance
  hates: Talking during the play
  notes: >-
    <p>An usher, in a grey coat with too many buttons. It has a mouth, and keeps it for best. It starts no fight. If
    it is attacked it raises a shuttered lamp, and carries whoever stands frozen in the beam out to the attic.</p>
