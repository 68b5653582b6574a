# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Magic-user
type: delverClass
img: systems/primrose/icons/pointy-hat.svg
system:
  description: |
    <p>She begins with one spell, a dagger and no armour at all. If her friends can keep her alive, she ends as the most dangerous person in the room.</p>
  primes: [int]
  armour: none
  shield: false
  weapons: only
  weaponList: [dagger, silver-dagger]
  languages: Common
  features:
    - level: 1
      name: Arcane magic
      text: "Each morning she learns from her spell book as many spells as her level allows. Casting one spends it."
    - level: 9
      name: Enchanting
      text: "Given time and money, she can make magic items."
    - level: 11
      name: A tower
      text: "She may build a tower, and apprentices come knocking."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      spells: [1]
    - level: 2
      xp: 2500
      hitDice: 2d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      spells: [2]
    - level: 3
      xp: 5000
      hitDice: 3d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      spells: [2, 1]
    - level: 4
      xp: 10000
      hitDice: 4d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      spells: [2, 2]
    - level: 5
      xp: 20000
      hitDice: 5d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      spells: [2, 2, 1]
    - level: 6
      xp: 40000
      hitDice: 6d4
      thac0: 17
      saves: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      spells: [2, 2, 2]
    - level: 7
      xp: 80000
      hitDice: 7d4
      thac0: 17
      saves: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      spells: [3, 2, 2, 1]
    - level: 8
      xp: 150000
      hitDice: 8d4
      thac0: 17
      saves: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      spells: [3, 3, 2, 2]
    - level: 9
      xp: 300000
      hitDice: 9d4
      thac0: 17
      saves: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      spells: [3, 3, 3, 2, 1]
    - level: 10
      xp: 450000
      hitDice: 9d4+1*
      thac0: 17
      saves: { death: 11, wands: 12, paralysis: 11, breath: 14, spells: 12 }
      spells: [3, 3, 3, 3, 2]
    - level: 11
      xp: 600000
      hitDice: 9d4+2*
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
      spells: [4, 3, 3, 3, 2, 1]
    - level: 12
      xp: 750000
      hitDice: 9d4+3*
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
      spells: [4, 4, 3, 3, 3, 2]
    - level: 13
      xp: 900000
      hitDice: 9d4+4*
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
      spells: [4, 4, 4, 3, 3, 3]
    - level: 14
      xp: 1050000
      hitDice: 9d4+5*
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 8, breath: 11, spells: 8 }
      spells: [4, 4, 4, 4, 3, 3]
