name: "The Malicious Mallard: Sidetracks"
img: systems/primrose/icons/duck.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: "Mugged, by appointment"
    description: >-
      <p>A footpad explains that you will certainly be robbed at the Mallard. For 2 gold each he will rob you now,
      gently, and give you a receipt that the others will honour.</p> <p>GM: They will, too. It is the only honest
      paper on this level.</p>
  - name: The escape
    description: >-
      <p>A flagstone lifts, and an old man with a spoon asks whether this is the outside. He has been tunnelling for
      thirty-one years, and has not heard that the prison closed. He would like to be taken for a drink, anywhere but
      there.</p>
  - name: Ducklings
    description: >-
      <p>Seven of them fall in behind the last of the crew, and will not be put off. One has a tiny knife. Whoever
      arrives with all seven safe has a friend at the Mallard, and there is a drain, a cat and a weir to get past
      (Pentacles).</p>
  - name: The flooded stair
    description: >-
      <p>It is waist deep, and something in it is wearing a hat. A woman with a door will punt you over for 1 gold
      each, and stops in the middle to discuss the fare. Wade (Swords), haggle (Wands), or ask the hat.</p>
  - name: The fight has spilled out
    description: >-
      <p>It is coming up the corridor, wall to wall, about twenty strong, with a barmaid in the middle still taking
      orders. Go through it (Swords), over it (Pentacles), or join it and steer.</p>
  - name: A reformed character
    description: >-
      <p>A burglar, six days honest, begs you to walk her past the Mallard’s door, and to hold her hands. She keeps
      giving you back your things. Get her by, and she tells you where she buried what she will no longer be
      needing.</p>
  - name: A cold draught
    description: >-
      <p>It comes from a bricked-up arch, with a sound like a crowded waiting room. A voice asks you to take out just
      one brick, for the air, and offers a gold tooth, pushed through the mortar, on account.</p> <p>GM: This is the
      bottom of the Mallard’s pit. One brick is enough for one wraith, who follows them to the pub to complain.</p>
