name: Backstage
img: systems/primrose/icons/drama-masks.svg
description: >-
  <p>A Meatgrinder for the rooms behind the iron door. Square brackets read the top of the players’ discards.</p>
formula: 1d21
rows:
  - name: House lights down
    description: >-
      <p>Every flame sinks together, smoothly, as if by a hand on a lever.</p>
  - name: Thin air
    description: >-
      <p>The flame goes round as a pea, and blue, and eats its wick twice as fast.</p>
  - name: A draught from the stalls
    description: >-
      <p>A cold breath comes through, smelling of orange peel and dust.</p>
  - name: Falling dust
    description: >-
      <p>Grey dust sifts down very slowly, and smothers what it lands on.</p>
  - name: The snuffer
    description: >-
      <p>A long pole with a brass cone comes out of the ceiling, dabs at your light, and withdraws.</p>
  - name: A playbill
    description: >-
      <p>It is pasted to the wall, in no alphabet. The woodcut is of you, [even: taking a bow | odd: being carried
      off].</p>
  - name: Chalk marks
    description: >-
      <p>There is a small cross on the floor for each of you. You are all standing on them.</p>
  - name: Far-off laughter
    description: >-
      <p>A great crowd laughs, a long way overhead, and stops all at once.</p>
  - name: A property sword
    description: >-
      <p>It is painted wood, and has been used to kill someone.</p>
  - name: A window
    description: >-
      <p>It is the size of a plate. Outside are grey hills under a black sky, and low over them something blue.</p>
  - name: The crystals ring
    description: >-
      <p>Everyone with crystal madness saves against it.</p>
  - name: A sandbag
    description: >-
      <p>It drops on whoever is [even: first | odd: last]. Test Pentacles, or take a Wound.</p>
  - name: A trapdoor
    description: >-
      <p>One leg goes through to the hip. Something on the belt is Notched.</p>
  - name: The scene changes
    description: >-
      <p>Painted walls slide across behind you. Finding the way again takes another watch, or a test of Cups.</p>
  - name: A light step
    description: >-
      <p>You weigh less here than you thought. Whoever is hurrying hits the ceiling, and drops what is in her
      hands.</p>
  - name: "Five Lunarians and two dogs, in file"
    description: >-
      <p>They are sweeping. They sweep round the party, and then sweep where the party was.</p>
  - name: "Five Lunarians and two dogs, at the interval"
    description: >-
      <p>They stand holding empty glasses, and tilt their heads as if someone had been witty. One offers a glass.</p>
  - name: "Five Lunarians and two dogs, checking tickets"
    description: >-
      <p>The tallest holds out a palm, and waits. Any scrap of paper will do. Show it a crystal, and all five bow and
      point the way to the tree.</p>
  - name: "A horse-headed dog, alone"
    description: >-
      <p>It has slipped its lead, and is eating something of the party’s. For a kindness it follows them. Startled, it
      bolts for the crawlway in the closet.</p>
  - name: "A winged eye, late for work"
    description: >-
      <p>It comes round the corner at head height, and attacks at once.</p>
  - name: The call-boy
    description: >-
      <p>A speaking tube coughs, and a whisper says: “Beginners to the tree, please. Eat first. Light the incense, and
      the house will come.”</p>
