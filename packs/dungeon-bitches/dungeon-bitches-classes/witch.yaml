name: Witch
type: bitchClass
img: systems/primrose/icons/witch-face.svg
sort: 500
system:
  theme: Magic for every occasion, given a few minutes.
  stats: { hard: -1, soft: 1, subtle: -1, queer: 1 }
  questions:
    - What are you running from?
    - Who taught you?
    - What have your gifts cost you?
  moves: [witchcraft, the-vancian-tradition, expanded-repertoire, magical-research]
  requiredMove: witchcraft
  sexMove: witch-sex-move
  description: >-
    <p>They were going to call you one anyway, so you learned to do it properly. Give you chalk, a hair and a quiet
    corner, and the world becomes negotiable.</p>
    <p>Play a Witch to solve problems sideways.</p>
