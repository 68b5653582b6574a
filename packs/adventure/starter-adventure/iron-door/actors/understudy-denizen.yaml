name: Understudy
type: denizen
img: systems/primrose/icons/puppet.svg
token: { bars: [health, defense] }
system:
  epithet: "Long dead, well dressed, and hung on wires. It is still waiting to go on."
  attributes: { swords: 3, pentacles: 1, cups: 0, wands: 1 }
  health: { value: 2, max: 2 }
  defense: { value: 1, max: 1 }
  morale: 20
  likes: Applause
  hates: Shears, holy water
  notes: >-
    <p>It moves only if it is cut or struck, or if the raised door is forced. Then it swoops on its wires, and cannot
    leave the round room. With the wires cut it falls, and is only a body. Applause makes it stop and bow for a
    round.</p>
