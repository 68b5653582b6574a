name: Runaway Nun
type: bitchClass
img: systems/primrose/icons/nun-face.svg
sort: 400
system:
  theme: Faith, comfort and staying out of the fight.
  stats: { hard: -1, soft: 1, subtle: 1, queer: -1 }
  questions:
    - What are you running from?
    - What do you hold sacred?
    - What gives you comfort?
  moves: [spiritual-adviser, cloistered-and-sanctified, beatific-visionary, beyond-reproach]
  sexMove: runaway-nun-sex-move
  description: >-
    <p>You went over the convent wall with your faith under your arm. It turns out to work perfectly well without the
    men who kept it.</p>
    <p>Play a Runaway Nun to be trusted, protected and owed a great deal.</p>
