# Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Thief
type: delverClass
img: systems/primrose/icons/cloak-dagger.svg
system:
  description: |
    <p>Locks, traps, walls and purses are her trade. She is frail in a fair fight, and so takes care never to be in one. No class rises faster.</p>
  primes: [dex]
  armour: leather
  shield: false
  columns:
    - { name: Climb, roll: percent }
    - { name: Traps, roll: percent, secret: true }
    - { name: Hear noise, roll: inSix, secret: true }
    - { name: Hide, roll: percent, secret: true }
    - { name: Move silently, roll: percent, secret: true }
    - { name: Open locks, roll: percent }
    - { name: Pick pockets, roll: pockets }
  languages: Common
  features:
    - level: 1
      name: Back-stab
      text: "From behind, against someone who does not know that she is there, she adds 4 to her attack and doubles the damage."
      trait: backstab
      amount: 4
    - level: 1
      name: Thieving skills
      text: "Her table gives her chance with each. A victim takes 5 off picking pockets for each level past the fifth, and 100 always fails."
    - level: 4
      name: Reading anything
      text: "She puzzles out a cipher or a dead language 8 times in 10, as long as it is no magic."
    - level: 9
      name: A den
      text: "She may set up a den, and young thieves come to learn from her."
    - level: 10
      name: Scrolls
      text: "She can cast an arcane spell from a scroll. One time in 10, it goes wrong."
  levels:
    - level: 1
      xp: 0
      hitDice: 1d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      extras: ["87%", "10%", "1-2", "10%", "20%", "15%", "20%"]
    - level: 2
      xp: 1200
      hitDice: 2d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      extras: ["88%", "15%", "1-2", "15%", "25%", "20%", "25%"]
    - level: 3
      xp: 2400
      hitDice: 3d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      extras: ["89%", "20%", "1-3", "20%", "30%", "25%", "30%"]
    - level: 4
      xp: 4800
      hitDice: 4d4
      thac0: 19
      saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 }
      extras: ["90%", "25%", "1-3", "25%", "35%", "30%", "35%"]
    - level: 5
      xp: 9600
      hitDice: 5d4
      thac0: 17
      saves: { death: 12, wands: 13, paralysis: 11, breath: 14, spells: 13 }
      extras: ["91%", "30%", "1-3", "30%", "40%", "35%", "40%"]
    - level: 6
      xp: 20000
      hitDice: 6d4
      thac0: 17
      saves: { death: 12, wands: 13, paralysis: 11, breath: 14, spells: 13 }
      extras: ["92%", "40%", "1-3", "36%", "45%", "45%", "45%"]
    - level: 7
      xp: 40000
      hitDice: 7d4
      thac0: 17
      saves: { death: 12, wands: 13, paralysis: 11, breath: 14, spells: 13 }
      extras: ["93%", "50%", "1-4", "45%", "55%", "55%", "55%"]
    - level: 8
      xp: 80000
      hitDice: 8d4
      thac0: 17
      saves: { death: 12, wands: 13, paralysis: 11, breath: 14, spells: 13 }
      extras: ["94%", "60%", "1-4", "55%", "65%", "65%", "65%"]
    - level: 9
      xp: 160000
      hitDice: 9d4
      thac0: 14
      saves: { death: 10, wands: 11, paralysis: 9, breath: 12, spells: 10 }
      extras: ["95%", "70%", "1-4", "65%", "75%", "75%", "75%"]
    - level: 10
      xp: 280000
      hitDice: 9d4+2*
      thac0: 14
      saves: { death: 10, wands: 11, paralysis: 9, breath: 12, spells: 10 }
      extras: ["96%", "80%", "1-4", "75%", "85%", "85%", "85%"]
    - level: 11
      xp: 400000
      hitDice: 9d4+4*
      thac0: 14
      saves: { death: 10, wands: 11, paralysis: 9, breath: 12, spells: 10 }
      extras: ["97%", "90%", "1-5", "85%", "95%", "95%", "95%"]
    - level: 12
      xp: 520000
      hitDice: 9d4+6*
      thac0: 14
      saves: { death: 10, wands: 11, paralysis: 9, breath: 12, spells: 10 }
      extras: ["98%", "95%", "1-5", "90%", "96%", "96%", "105%"]
    - level: 13
      xp: 640000
      hitDice: 9d4+8*
      thac0: 12
      saves: { death: 8, wands: 9, paralysis: 7, breath: 10, spells: 8 }
      extras: ["99%", "97%", "1-5", "95%", "98%", "97%", "115%"]
    - level: 14
      xp: 760000
      hitDice: 9d4+10*
      thac0: 12
      saves: { death: 8, wands: 9, paralysis: 7, breath: 10, spells: 8 }
      extras: ["99%", "99%", "1-5", "99%", "99%", "99%", "125%"]
