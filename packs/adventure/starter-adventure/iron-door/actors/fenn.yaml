name: Doctor Fenn
type: delver
img: systems/primrose/icons/pointy-hat.svg
token: { linked: true, disposition: friendly, sees: true, bars: [hp] }
system:
  epithet: The doctorate is in something else.
  away: true
  abilities: { str: 8, int: 16, wis: 11, dex: 13, con: 13, cha: 12 }
  level: 2
  xp: 2500
  hp: { value: 8, max: 8 }
  alignment: Neutral
  coins: { sp: 47 }
  countedCoin: 470
  notes: >-
    <p>Sixty, and delighted by everything. She is keeping a diary of the symptoms, and hopes to publish whichever way
    it goes.</p>
items:
  - old-school-classes/magic-user
  - { from: equipment/dagger, system: { equipped: true } }
  - equipment/backpack
  - equipment/lantern
  - equipment/oil-flask
  - equipment/tinderbox
  - equipment/mirror
  - equipment/pole
  - equipment/rations
  - equipment/waterskin
  - { from: old-school-spells/hot-rivet, system: { memorised: 1 } }
  - { from: old-school-spells/doors-gossip, system: { memorised: 1 } }
