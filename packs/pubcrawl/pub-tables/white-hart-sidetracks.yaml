name: "The White Hart: Sidetracks"
img: systems/primrose/icons/stag-head.svg
description: >-
  <p><em>Ours:</em> what happens on the way there. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d7
rows:
  - name: The cheese run
    description: >-
      <p>A wheel as tall as a door has got away from its porters, and is lodged at the top of the stairs that you are
      climbing. It creaks. They ask you to stay very still, or else to catch it (Swords).</p>
  - name: A survey
    description: >-
      <p>A student needs just five more subjects for her thesis on whether adventurers will drink anything that they
      are handed. She hands you something.</p> <p>GM: It is a shot, and it turns the tongue blue and truthful for an
      hour.</p>
  - name: The pedant’s bridge
    description: >-
      <p>A troll lets nobody cross who makes a mistake in grammar while asking. He is wrong about “whom”, and has
      eaten people for being right. Humour him, or prove it (Cups).</p>
  - name: A trail of pages
    description: >-
      <p>They come from a romance, in order, and it is getting good. The trail turns off down a dark side passage just
      as the duke removes his gloves.</p> <p>GM: A giant spider writes them. She would honestly rather have a reader
      than a meal, but she does want to know what you thought.</p>
  - name: Book smugglers
    description: >-
      <p>Two porters will give you 12 gold to carry a banned work past the proctor, a volume each, under your clothes.
      It has nine volumes, and reads itself aloud when it gets warm.</p>
  - name: The philosopher in the hole
    description: >-
      <p>He fell in while proving that it was not there, and will not take your rope unless you can show that it
      exists. His wife, at the edge with a sandwich, offers 5 gold for getting him out and 6 for leaving him until
      morning.</p>
  - name: Boat race night
    description: >-
      <p>Eight undergraduates are carrying a boat through the dungeon in search of water, and have lost their cox. If
      the smallest of you will steer (Wands), everyone may ride, and you save a Turn. There are a good many
      corners.</p>
