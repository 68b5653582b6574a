name: Slipping Beyond Mortality
img: systems/primrose/icons/third-eye.svg
description: >-
  <p><em>Ours:</em> how she is changed for good when she eats another black lotus and stays awake. Read it to her
  player, who writes it in her notes. If she has that change already, it deepens.</p>
formula: 1d12
rows:
  - name: Breath is a habit
    description: >-
      <p>Halfway through the afternoon you notice that you have not breathed since breakfast. You need air only to speak
      and cannot drown, but you must remember to pretend, or sleepers beside you wake in terror.</p>
  - name: Sleep has left
    description: >-
      <p>You lie down, and nothing comes. You rest by sitting still with your eyes open, and are never caught asleep.
      Your dreams go on without you, and the rest of the crew take turns having them.</p>
  - name: White blood
    description: >-
      <p>You nick your thumb, and it beads with something like milk that smells of pond water. No fever can take hold in
      you now. Wherever a drop falls, there is a lily by morning, even on bare planks.</p>
  - name: The late shadow
    description: >-
      <p>Your shadow has begun to lag, by about three heartbeats. It no longer troubles to copy you when you lie: it
      stands with its arms folded until you have finished.</p>
  - name: The years slide off
    description: >-
      <p>Your hair and nails have stopped growing, and you will never be a day older. Nor will you be used to anything
      again. Every morning the ship, the sea and your friends’ faces are as strange as on the first day.</p>
  - name: Hardly any weight
    description: >-
      <p>The deck has stopped creaking under you. You leave no tracks, and can walk on lily pads, thin ice or the crust
      of snow. In a gale, somebody had better hold on to your belt.</p>
  - name: The dead take you for a neighbour
    description: >-
      <p>Ghosts nod to you, and walking corpses step round you unless you strike first. Dogs, horses and babies have
      reached the same conclusion, and will not be talked out of it.</p>
  - name: You see the ends of things
    description: >-
      <p>Look at anything for a slow count of ten, and you see it as it will be on its last day: the rope parted, the
      cup in pieces, the friend. You never see when. You learn to keep your eyes moving.</p>
  - name: Your name comes loose
    description: >-
      <p>Ink slides off the page where it is written, and people who love you have to stop and think. No curse, summons
      or contract can find you by it. You will need a new one about once a year.</p>
  - name: A heart kept elsewhere
    description: >-
      <p>Your chest is silent. Far behind the ship, a black bud has begun to beat. While it floats you feel no fear, and
      you always know the way back to it. You would know at once if somebody picked it.</p>
  - name: Overheard by heaven
    description: >-
      <p>When anyone within a mile prays, you hear it, just behind your left ear. Lately a few of the prayers have been
      addressed to you. Once, without meaning to, you answered.</p>
  - name: Death has lost your place
    description: >-
      <p>The next time that you die, you wake at dawn among the lilies, naked, whole and a long way from your ship. It
      works once. Afterwards someone tall and patient is in every crowd, checking faces against a list.</p>
