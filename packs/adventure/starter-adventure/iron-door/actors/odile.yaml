name: Sister Odile
type: delver
img: systems/primrose/icons/holy-symbol.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hp] }
system:
  epithet: "Forgives everyone, afterwards."
  away: true
  abilities: { str: 13, int: 9, wis: 15, dex: 8, con: 13, cha: 10 }
  level: 2
  xp: 1500
  hp: { value: 11, max: 11 }
  alignment: Lawful
  coins: { sp: 21 }
  countedCoin: 210
  notes: >-
    <p>Forty-five. Her order holds that the dead should lie down, and she takes it personally when they will not.</p>
items:
  - old-school-classes/cleric
  - { from: equipment/mace, system: { equipped: true } }
  - { from: equipment/chain-mail, system: { equipped: true } }
  - { from: equipment/shield, system: { equipped: true } }
  - equipment/backpack
  - equipment/holy-symbol
  - equipment/torch
  - equipment/tinderbox
  - equipment/rations
  - equipment/waterskin
  - { from: old-school-spells/darning, system: { memorised: 1 } }
