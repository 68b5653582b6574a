name: "The Bearded Wench: Sidetracks"
img: systems/primrose/icons/dwarf-face.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: The passage narrows
    description: >-
      <p>It has been getting lower for some time, and the one in front is now a cork. Behind you a dwarven hen party
      is approaching at speed, singing, and they do not brake. Push her through (Swords) or take something off
      her.</p>
  - name: Rats’ rights
    description: >-
      <p>Thirty rats are blocking the way with tiny placards. Their spokesman, a druid on all fours, wants you to sign
      a pledge against the bisque, or else carry their demands to the keeper.</p> <p>GM: The rats were hired from
      another level, and have not been paid.</p>
  - name: A runaway barrel
    description: >-
      <p>A hogshead of Low Beam comes down the ramp with the drayman running on top of it. Stop it (Swords) and drink
      free at the Wench, or dodge (Pentacles) and listen to it meet whatever has been following you.</p>
  - name: Helmets for hire
    description: >-
      <p>A child rents out padded helmets for the Wench’s beams, 1 gold each. Her brother stands a little further on
      with a plank, demonstrating the need. They would take on a partner with a longer reach.</p>
  - name: The toll that was owed
    description: >-
      <p>An ancient dwarf guards a bridge that fell down ninety years ago. The crack is a foot wide. He wants the
      toll, or he wants someone in authority to tell him that he can go home.</p>
  - name: Returned for repair
    description: >-
      <p>A suit of armour is walking itself to the forge, and has lost its way and its left leg. It holds out a
      ticket. If you help it there, it will expect you to settle the bill, and its owner is hopping along a minute
      behind.</p>
  - name: The short cut
    description: >-
      <p>A chalk arrow says WENCH, 2 MINUTES, and points into an ore cart. It does save a Turn, if someone works the
      brake (Pentacles) and someone else reads the points (Cups). Otherwise you arrive through the kitchen.</p>
