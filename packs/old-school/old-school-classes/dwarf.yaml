# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Dwarf
type: delverClass
img: systems/primrose/icons/dwarf-face.svg
system:
  description: |
    <p>Short, broad and very hard to kill, she is more at home under a mountain than on one. She fights as well as a fighter, and shrugs off poison and magic far better.</p>
  requirements: { con: 9 }
  primes: [str]
  weapons: except
  weaponList: [long-bow, two-handed-sword]
  languages: Common, Dwarvish, Gnomish, Goblin, Kobold
  features:
    - level: 1
      name: Darksight
      text: "Where there is no light, she sees warmth out to 60 feet."
    - level: 1
      name: An eye for traps
      text: "When she searches a room, she finds a trap built into it 2 times in 6."
      trait: roomTraps
      amount: 2
    - level: 1
      name: Stonecraft
      text: "When she studies masonry, she notices fresh work, a slope or a wall that moves 2 times in 6."
    - level: 1
      name: Keen ears
      text: "With an ear to a door, she catches what stirs behind it 2 times in 6."
      trait: listen
      amount: 2
    - level: 9
      name: A hold
      text: "She may dig a hold of her own, and other dwarves come to settle it."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d8
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 2
      xp: 2200
      hitDice: 2d8
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 3
      xp: 4400
      hitDice: 3d8
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 4
      xp: 8800
      hitDice: 4d8
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 5
      xp: 17000
      hitDice: 5d8
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 6
      xp: 35000
      hitDice: 6d8
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 7
      xp: 70000
      hitDice: 7d8
      thac0: 14
      saves: { death: 4, wands: 5, paralysis: 6, breath: 7, spells: 8 }
    - level: 8
      xp: 140000
      hitDice: 8d8
      thac0: 14
      saves: { death: 4, wands: 5, paralysis: 6, breath: 7, spells: 8 }
    - level: 9
      xp: 270000
      hitDice: 9d8
      thac0: 14
      saves: { death: 4, wands: 5, paralysis: 6, breath: 7, spells: 8 }
    - level: 10
      xp: 400000
      hitDice: 9d8+3*
      thac0: 12
      saves: { death: 2, wands: 3, paralysis: 4, breath: 4, spells: 6 }
    - level: 11
      xp: 530000
      hitDice: 9d8+6*
      thac0: 12
      saves: { death: 2, wands: 3, paralysis: 4, breath: 4, spells: 6 }
    - level: 12
      xp: 660000
      hitDice: 9d8+9*
      thac0: 12
      saves: { death: 2, wands: 3, paralysis: 4, breath: 4, spells: 6 }
