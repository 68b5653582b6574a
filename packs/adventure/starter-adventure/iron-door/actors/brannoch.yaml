name: Brannoch
type: delver
img: systems/primrose/icons/viking-head.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hp] }
system:
  epithet: Paid by the day. Has not mentioned it since spring.
  away: true
  abilities: { str: 16, int: 8, wis: 10, dex: 12, con: 14, cha: 9 }
  level: 2
  xp: 2000
  hp: { value: 14, max: 14 }
  alignment: Neutral
  coins: { sp: 18 }
  countedCoin: 180
  notes: >-
    <p>Thirty-eight, and built like a door. He saw a play once, and still worries about the people in it.</p>
items:
  - old-school-classes/fighter
  - { from: equipment/sword, system: { equipped: true } }
  - { from: equipment/chain-mail, system: { equipped: true } }
  - { from: equipment/shield, system: { equipped: true } }
  - equipment/backpack
  - equipment/dagger
  - equipment/crowbar
  - equipment/iron-spikes
  - equipment/torch
  - equipment/rations
  - equipment/waterskin
