name: Amazon
type: bitchClass
img: systems/primrose/icons/swordwoman.svg
sort: 100
system:
  theme: Violence, and being very good at it.
  stats: { hard: 1, soft: -1, subtle: 1, queer: -1 }
  questions:
    - What are you running from?
    - Who was the first person you killed?
    - What do you like about violence?
  moves: [favoured-weapon, endurance, military-training, poison]
  sexMove: amazon-sex-move
  description: >-
    <p>They told you that your hands were for spinning and soothing. You found out what else they could do, and you have
    never been sorry.</p>
    <p>Play an Amazon to stand in front, end fights, and be lost for words afterwards.</p>
