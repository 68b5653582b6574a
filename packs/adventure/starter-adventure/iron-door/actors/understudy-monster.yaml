name: Understudy
type: monster
img: systems/primrose/icons/puppet.svg
token: { bars: [hp] }
system:
  epithet: "Long dead, well dressed, and hung on wires. It is still waiting to go on."
  hitDice: "2"
  hp: { value: 8, max: 8 }
  ac: 8
  morale: 12
  movement: 9
  appearing: "3"
  alignment: Neutral
  undead: true
  slow: true
  immune: { poison: true, pain: true, cold: true, drowning: true }
  attacks:
    - { id: swoop, name: Swoop, damage: 1d6 }
  notes: >-
    <p>It moves only if it is cut or struck, or if the raised door is forced. Then it swoops on its wires, and cannot
    leave the round room. With the wires cut it falls, and is only a body. Applause makes it stop and bow for a
    round.</p>
