name: "The Gilded Pentacle: Sidetracks"
img: systems/primrose/icons/pentacle.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: A practice dungeon
    description: >-
      <p>Three hopefuls have built one across the corridor, out of crates, and beg real adventurers to try it and give
      notes. The dragon is somebody’s aunt. The pit, through a misunderstanding, is entirely real (Pentacles).</p>
  - name: Walk this line
    description: >-
      <p>A guard with four minutes of her shift left is testing passers-by for drink. She wants a straight line walked
      (Pentacles) and the kings recited backwards (Cups). Or you could keep her talking for four minutes.</p>
  - name: Gold fever
    description: >-
      <p>A prospector has staked a claim to the corridor, where gilt rubs off on the walls from people’s coats. He
      will shoot claim-jumpers. He would sell out for 8 gold, or let you by if you agree to be panned.</p>
  - name: Carry this for me
    description: >-
      <p>A breathless gentleman asks you to put a parcel in safe storage under the name of Smith, and gives you 10
      gold. It is warm, and it ticks when it is upside down. Round the next corner, a breathless lady offers 12 for
      it.</p> <p>GM: It is an egg. They are divorcing.</p>
  - name: The vault’s last guardian
    description: >-
      <p>A stone lion demands the password. It has forgotten the password, and is hoping to know it when it hears it.
      Each of you gets a guess. It lets by the one who sounds surest (Wands), and follows her about for the rest of
      the way.</p>
  - name: A letter home
    description: >-
      <p>A lad on the steps wants to dictate a letter to his mother, saying that he is a famous hero. He needs
      details, and will use yours.</p> <p>GM: Whatever deeds they lend him are all over the Pentacle within the hour,
      as his, along with the blame.</p>
  - name: A coin on the floor
    description: >-
      <p>It is glued down. Six off-duty guards are watching from an alcove, with a sweepstake on how long you will
      try. The pot is 18 gold, and goes to anyone who actually gets it up. The flagstone is not glued down.</p>
