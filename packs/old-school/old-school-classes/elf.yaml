# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Elf
type: delverClass
img: systems/primrose/icons/woman-elf-face.svg
system:
  description: |
    <p>She has had the centuries to learn both sword and spell, and casts in full armour. The price is the slowest climb of any class.</p>
  requirements: { int: 9 }
  primes: [int, str]
  xpBonuses:
    - { percent: 5, needs: { int: 13, str: 13 } }
    - { percent: 10, needs: { int: 16, str: 13 } }
  languages: Common, Elvish, Gnoll, Hobgoblin, Orcish
  features:
    - level: 1
      name: Arcane magic
      text: "Each morning she learns from her spell book as many spells as her level allows. Casting one spends it."
    - level: 1
      name: Darksight
      text: "Where there is no light, she sees warmth out to 60 feet."
    - level: 1
      name: An eye for doors
      text: "When she searches, she finds a secret door 2 times in 6."
      trait: secretDoors
      amount: 2
    - level: 1
      name: Keen ears
      text: "With an ear to a door, she catches what stirs behind it 2 times in 6."
      trait: listen
      amount: 2
    - level: 1
      name: Proof against ghouls
      text: "A ghoul's touch cannot paralyse her."
    - level: 9
      name: A woodland hall
      text: "She may make a hall deep in the wild, and the beasts about it become her friends."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d6
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 }
      spells: [1]
    - level: 2
      xp: 4000
      hitDice: 2d6
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 }
      spells: [2]
    - level: 3
      xp: 8000
      hitDice: 3d6
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15 }
      spells: [2, 1]
    - level: 4
      xp: 16000
      hitDice: 4d6
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 11, breath: 13, spells: 12 }
      spells: [2, 2]
    - level: 5
      xp: 32000
      hitDice: 5d6
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 11, breath: 13, spells: 12 }
      spells: [2, 2, 1]
    - level: 6
      xp: 64000
      hitDice: 6d6
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 11, breath: 13, spells: 12 }
      spells: [2, 2, 2]
    - level: 7
      xp: 120000
      hitDice: 7d6
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 9, breath: 10, spells: 10 }
      spells: [3, 2, 2, 1]
    - level: 8
      xp: 250000
      hitDice: 8d6
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 9, breath: 10, spells: 10 }
      spells: [3, 3, 2, 2]
    - level: 9
      xp: 400000
      hitDice: 9d6
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 9, breath: 10, spells: 10 }
      spells: [3, 3, 3, 2, 1]
    - level: 10
      xp: 600000
      hitDice: 9d6+2*
      thac0: 12
      saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 8 }
      spells: [3, 3, 3, 3, 2]
