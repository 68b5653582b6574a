name: Toll Bandit
type: denizen
img: systems/primrose/icons/bandit.svg
token: { bars: [health, defense] }
system:
  epithet: "Holds a cudgel in one hand, and a book of receipts in the other."
  attributes: { swords: 2, pentacles: 1, cups: 0, wands: 0 }
  health: { value: 2, max: 2 }
  defense: { value: 0, max: 0 }
  morale: 8
  likes: Exact change, being called officer
  hates: The moon, lately
  notes: >-
    <p>A laid-off turnpike keeper who has carried on without the turnpike. She wants to be paid, and runs once a
    friend is down.</p>
