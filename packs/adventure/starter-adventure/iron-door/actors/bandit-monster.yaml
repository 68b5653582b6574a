name: Toll Bandit
type: monster
img: systems/primrose/icons/bandit.svg
token: { bars: [hp] }
system:
  epithet: "Holds a cudgel in one hand, and a book of receipts in the other."
  hitDice: "1"
  hp: { value: 4, max: 4 }
  ac: 7
  morale: 6
  appearing: "4"
  alignment: Neutral
  attacks:
    - { id: cudgel, name: Cudgel, damage: 1d4 }
    - { id: sling, name: Sling, damage: 1d4 }
  notes: >-
    <p>A laid-off turnpike keeper who has carried on without the turnpike. She wants to be paid, and runs once a
    friend is down.</p>
