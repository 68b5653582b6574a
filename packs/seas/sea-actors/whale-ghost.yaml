name: Whale Ghost
type: monster
img: systems/primrose/icons/whale-tail.svg
sort: 600
token: { linked: true }
system:
  epithet: Ninety feet of cold light, and a long memory
  hitDice: "20"
  hp: { value: 60, max: 60 }
  fixedHp: true
  ac: 9
  overrides: { thac0: 19 }
  savesAs:
    slug: magic-user
    name: Magic-User
    level: 20
    saves: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
  morale: 12
  movement: 18
  alignment: Neutral
  undead: true
  large: true
  unique: true
  immune: { mundane: true }
  halvesMagic: true
  attacks:
    - { id: bite, name: Bite, count: 1, damage: 2d20, bonus: 5, aim: ghostly }
    - { id: song, name: Song, count: 1, damage: 1d8, aim: unerring, brings: choice, effect: Deafness, nature: spirit }
    - id: poltergeist
      name: Poltergeist
      count: 1
      damage: 1d6
      aim: unerring
      save: breath
      effect: Whatever is loose takes flight
  notes: |
    <p>She swims through air, water and oak alike, and the lamps burn green as she passes. No door or hull keeps her
    out, and she can bite from the far side of either.</p>
    <p>Each round she bites or plays poltergeist, and may sing as well. Everyone who hears the song chooses between its
    damage and going deaf for good. As a poltergeist she slips knots, spins the wheel and throws whatever is loose; its
    1d6, which a save against breath avoids, is ours.</p>
    <p>She has every weakness of the undead. Destroying her ends her attacks, but only amends end the haunting.</p>
