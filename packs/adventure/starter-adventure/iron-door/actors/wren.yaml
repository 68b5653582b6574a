name: Wren
type: delver
img: systems/primrose/icons/hooded-figure.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hp] }
system:
  epithet: Has never met a lock that she respected.
  away: true
  abilities: { str: 9, int: 12, wis: 8, dex: 16, con: 13, cha: 13 }
  level: 2
  xp: 1200
  hp: { value: 8, max: 8 }
  alignment: Neutral
  coins: { sp: 34 }
  countedCoin: 340
  notes: >-
    <p>Twenty-six. It was she who prised the first crystal out of the wall, and she would like everyone to stop
    bringing it up.</p>
items:
  - old-school-classes/thief
  - { from: equipment/sword, system: { equipped: true } }
  - { from: equipment/leather-armour, system: { equipped: true } }
  - equipment/backpack
  - equipment/short-bow
  - equipment/arrows
  - equipment/thieves-tools
  - equipment/rope
  - equipment/torch
  - equipment/tinderbox
  - equipment/rations
  - equipment/waterskin
