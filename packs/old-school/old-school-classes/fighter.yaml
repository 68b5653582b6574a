# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Fighter
type: delverClass
img: systems/primrose/icons/swordwoman.svg
system:
  description: |
    <p>She stands at the front so that the others can stand behind her. Every weapon and every armour is hers to use, and no class has more hit points.</p>
  primes: [str]
  languages: Common
  features:
    - level: 1
      name: A stronghold
      text: "She may build and hold a castle at any level, as soon as she can pay for it."
    - level: 9
      name: A title
      text: "With land under her rule, she can be named its baron."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d8
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
    - level: 2
      xp: 2000
      hitDice: 2d8
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
    - level: 3
      xp: 4000
      hitDice: 3d8
      thac0: 19
      saves: { death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16 }
    - level: 4
      xp: 8000
      hitDice: 4d8
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }
    - level: 5
      xp: 16000
      hitDice: 5d8
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }
    - level: 6
      xp: 32000
      hitDice: 6d8
      thac0: 17
      saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 }
    - level: 7
      xp: 64000
      hitDice: 7d8
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 }
    - level: 8
      xp: 120000
      hitDice: 8d8
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 }
    - level: 9
      xp: 240000
      hitDice: 9d8
      thac0: 14
      saves: { death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12 }
    - level: 10
      xp: 360000
      hitDice: 9d8+2*
      thac0: 12
      saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 }
    - level: 11
      xp: 480000
      hitDice: 9d8+4*
      thac0: 12
      saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 }
    - level: 12
      xp: 600000
      hitDice: 9d8+6*
      thac0: 12
      saves: { death: 6, wands: 7, paralysis: 8, breath: 8, spells: 10 }
    - level: 13
      xp: 720000
      hitDice: 9d8+8*
      thac0: 10
      saves: { death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 }
    - level: 14
      xp: 840000
      hitDice: 9d8+10*
      thac0: 10
      saves: { death: 4, wands: 5, paralysis: 6, breath: 5, spells: 8 }
