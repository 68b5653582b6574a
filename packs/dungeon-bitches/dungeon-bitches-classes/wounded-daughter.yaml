name: Wounded Daughter
type: bitchClass
img: systems/primrose/icons/bleeding-eye.svg
sort: 600
system:
  theme: Surviving anything, and being less human each time.
  stats: { hard: -1, soft: -1, subtle: 1, queer: 1 }
  questions:
    - What are you running from?
    - When did you become a Wounded Daughter?
    - How much of your humanity is already gone?
  moves: [unstoppable-life, feral-attacks, immunity, desperate-hope]
  requiredMove: unstoppable-life
  sexMove: wounded-daughter-sex-move
  description: >-
    <p>What was done to you should have killed you. Something old and hungry took you for its child instead, and now you
    always get up again, with a little less of you inside.</p>
    <p>Play a Wounded Daughter to outlast everything, and to find out what is left.</p>
