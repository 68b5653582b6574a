name: Behind the Iron Door
img: systems/primrose/icons/alien-stare.svg
description: >-
  <p>Who comes by, behind the door. There are only five Lunarians and two dogs, so these are always the same ones.
  They start no fight.</p>
formula: 1d6
rows:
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
  - name: "Five Lunarians and two dogs, carrying a ladder"
    description: >-
      <p>They need to get past. It takes some time, and they would be grateful if someone took the other end.</p>
  - name: "A horse-headed dog, alone"
    description: >-
      <p>It has slipped its lead, and is eating something of the party’s. For a kindness it follows them. Startled, it
      bolts for the crawlway in the closet.</p>
  - name: "A winged eye, late for work"
    description: >-
      <p>It comes round the corner at head height, and attacks at once.</p>
