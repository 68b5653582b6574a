# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Halfling
type: delverClass
img: systems/primrose/icons/hobbit-door.svg
system:
  description: |
    <p>Half the height of her friends and twice as lucky, she is a fine shot and a poor target. Her arms and armour must be made to her size.</p>
  requirements: { dex: 9, con: 9 }
  primes: [dex, str]
  xpBonuses:
    - { percent: 5, needs: { dex: 13 } }
    - { percent: 5, needs: { str: 13 } }
    - { percent: 10, needs: { dex: 13, str: 13 } }
  weapons: except
  weaponList: [long-bow, two-handed-sword]
  languages: Common, Halfling
  features:
    - level: 1
      name: A good shot
      text: "She adds 1 to every attack with a missile."
      trait: missileBonus
      amount: 1
    - level: 1
      name: Underfoot
      text: "Her armour class is 2 better against anything larger than a human."
      trait: armourAgainstLarge
      amount: 2
    - level: 1
      name: Keen ears
      text: "With an ear to a door, she catches what stirs behind it 2 times in 6."
      trait: listen
      amount: 2
    - level: 1
      name: Lying low
      text: "Keeping still, she goes unseen 9 times in 10 among trees and brush, and 2 times in 6 in a dungeon's shadows."
    - level: 1
      name: A shire
      text: "She may found a village of her people at any level, as soon as she can pay for it."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d6
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 2
      xp: 2000
      hitDice: 2d6
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 3
      xp: 4000
      hitDice: 3d6
      thac0: 19
      saves: { death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12 }
    - level: 4
      xp: 8000
      hitDice: 4d6
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 5
      xp: 16000
      hitDice: 5d6
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 6
      xp: 32000
      hitDice: 6d6
      thac0: 17
      saves: { death: 6, wands: 7, paralysis: 8, breath: 10, spells: 10 }
    - level: 7
      xp: 64000
      hitDice: 7d6
      thac0: 14
      saves: { death: 4, wands: 5, paralysis: 6, breath: 7, spells: 8 }
    - level: 8
      xp: 120000
      hitDice: 8d6
      thac0: 14
      saves: { death: 4, wands: 5, paralysis: 6, breath: 7, spells: 8 }
