# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Cleric
type: delverClass
img: systems/primrose/icons/holy-symbol.svg
system:
  description: |
    <p>She goes down into the dark on a god's errand, in armour, with a mace. Her miracles start at level 2, but the restless dead fear her from the first day.</p>
  primes: [wis]
  weapons: blunt
  languages: Common
  features:
    - level: 1
      name: Turn undead
      text: "She lifts her holy symbol and rolls 2d6. If it is enough, 2d6 hit dice of undead flee, the weakest first. Those far beneath her crumble."
      trait: turnUndead
    - level: 2
      name: Divine magic
      text: "Each morning she prays for as many spells as her level allows. Casting one spends it."
    - level: 9
      name: A temple
      text: "She may raise a fortified temple, and the faithful come to guard it."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d6
      thac0: 19
      saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
    - level: 2
      xp: 1500
      hitDice: 2d6
      thac0: 19
      saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
      spells: [1]
    - level: 3
      xp: 3000
      hitDice: 3d6
      thac0: 19
      saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
      spells: [2]
    - level: 4
      xp: 6000
      hitDice: 4d6
      thac0: 19
      saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 }
      spells: [2, 1]
    - level: 5
      xp: 12000
      hitDice: 5d6
      thac0: 17
      saves: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 }
      spells: [2, 2]
    - level: 6
      xp: 25000
      hitDice: 6d6
      thac0: 17
      saves: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 }
      spells: [2, 2, 1, 1]
    - level: 7
      xp: 50000
      hitDice: 7d6
      thac0: 17
      saves: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 }
      spells: [2, 2, 2, 1, 1]
    - level: 8
      xp: 100000
      hitDice: 8d6
      thac0: 17
      saves: { death: 9, wands: 10, paralysis: 12, breath: 14, spells: 12 }
      spells: [3, 3, 2, 2, 1]
    - level: 9
      xp: 200000
      hitDice: 9d6
      thac0: 14
      saves: { death: 6, wands: 7, paralysis: 9, breath: 11, spells: 9 }
      spells: [3, 3, 3, 2, 2]
    - level: 10
      xp: 300000
      hitDice: 9d6+1*
      thac0: 14
      saves: { death: 6, wands: 7, paralysis: 9, breath: 11, spells: 9 }
      spells: [4, 4, 3, 3, 2]
    - level: 11
      xp: 400000
      hitDice: 9d6+2*
      thac0: 14
      saves: { death: 6, wands: 7, paralysis: 9, breath: 11, spells: 9 }
      spells: [4, 4, 4, 3, 3]
    - level: 12
      xp: 500000
      hitDice: 9d6+3*
      thac0: 14
      saves: { death: 6, wands: 7, paralysis: 9, breath: 11, spells: 9 }
      spells: [5, 5, 4, 4, 3]
    - level: 13
      xp: 600000
      hitDice: 9d6+4*
      thac0: 12
      saves: { death: 3, wands: 5, paralysis: 7, breath: 8, spells: 7 }
      spells: [5, 5, 5, 4, 4]
    - level: 14
      xp: 700000
      hitDice: 9d6+5*
      thac0: 12
      saves: { death: 3, wands: 5, paralysis: 7, breath: 8, spells: 7 }
      spells: [6, 5, 5, 5, 4]
