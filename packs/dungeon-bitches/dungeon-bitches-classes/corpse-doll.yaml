name: Corpse Doll
type: bitchClass
img: systems/primrose/icons/voodoo-doll.svg
sort: 200
system:
  theme: Medicine, necromancy and a body held together with thread.
  stats: { hard: 1, soft: 1, subtle: -1, queer: -1 }
  questions:
    - What are you running from?
    - How did you die?
    - What brought you back?
  moves: [reanimated, flesh-crafter, graft, corpse-puppets]
  requiredMove: reanimated
  sexMove: corpse-doll-sex-move
  description: >-
    <p>You have been to your own funeral. Since then you have learned that a body is only parts, and that parts can be
    mended, swapped and improved.</p>
    <p>Play a Corpse Doll to keep everyone in one piece, and to be tender in ways that turn the stomach.</p>
