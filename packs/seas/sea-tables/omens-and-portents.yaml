name: Omens and Portents
img: systems/primrose/icons/raven.svg
description: >-
  <p><em>Ours:</em> what everyone who ate the glowing fish sees at the same moment. Read it aloud. It is true, and the
  GM decides how and when.</p>
formula: 1d20
rows:
  - name: One bowl too many
    description: >-
      <p>The cook lays a place for everyone, counts, and finds one over. She takes it away and counts again: one over.
      Someone will join this crew who has been aboard for some time.</p>
  - name: The dry rain
    description: >-
      <p>Rain falls from a clear sky, drums on the deck and wets nothing. You are all suddenly parched. Before this
      voyage ends, you will be offered a fortune for a cup of water.</p>
  - name: Gulls in a ring
    description: >-
      <p>Nine gulls settle on the sea in a circle, facing inwards, and one by one go under without a ripple. Something
      below has asked about you by name.</p>
  - name: The knots let go
    description: >-
      <p>Every knot aboard slides undone, down to the bootlaces, and hangs there, still holding. A promise that you all
      rely on has already been broken.</p>
  - name: A second wake
    description: >-
      <p>For a mile astern there are two wakes, side by side. Then the other one draws ahead. Whoever is following you
      will get there first.</p>
  - name: The green mast
    description: >-
      <p>The mainmast puts out leaves, blossoms, drops one small sour apple and is bare timber again. Something that you
      gave up for dead is thriving, and bears you no good will.</p>
  - name: Bells under the keel
    description: >-
      <p>A wedding peal comes up through the planks, and all your mouths fill with the taste of cake. An enemy will
      propose an alliance, and will mean it.</p>
  - name: The moon in the bucket
    description: >-
      <p>The moon in the wash bucket is full, although the one overhead is not. A small figure on it is waving both
      arms. You have less time than you were told.</p>
  - name: The rats come up
    description: >-
      <p>The rats file on deck and look at the boat. They confer, look at the horizon, and file below again. Bad as it
      will be aboard, do not leave the ship.</p>
  - name: A key in the fish
    description: >-
      <p>Each of you bites on the same small iron key, and takes nothing out of her mouth. The next locked door that you
      meet was locked for your sake.</p>
  - name: The needle bows
    description: >-
      <p>The compass swings round to the youngest person aboard, dips, and goes back to north. Ask her what she thinks.
      The next time that she is sure, she will be right.</p>
  - name: Salt footprints
    description: >-
      <p>Small white footprints cross the deck from rail to rail, and pause at every hammock but one. Someone here is
      going to be spared, and will not be thanked for it.</p>
  - name: The sail remembers
    description: >-
      <p>A harbour shows on the mainsail like a stain, with every window lit and people running on the quay. At your
      next landfall they are expecting someone else. It may be wise to be her.</p>
  - name: A cold lantern
    description: >-
      <p>The stern lantern burns blue and grows a beard of frost, and in its light you all look very old. At least one
      of you will live to be, and she will tell this story wrongly.</p>
  - name: The coins turn over
    description: >-
      <p>Every coin aboard turns face down, with one small click. A ruler has died tonight, and somebody will pay well
      to keep that news at sea.</p>
  - name: The anchor flowers
    description: >-
      <p>The anchor drips black earth, and a living worm, a thousand miles from any field. There is land where the chart
      shows none, and it has not been there long.</p>
  - name: The same tune
    description: >-
      <p>You find that you are all humming a lullaby that none of you knows, and you all stop before the last line. When
      you hear that line from a stranger, trust her.</p>
  - name: A star goes out
    description: >-
      <p>A star that you have steered by all your lives is pinched out, and lit again a hand’s breadth to the left.
      Somebody has found the place where the world is worked, and is trying the levers.</p>
  - name: The sea holds its breath
    description: >-
      <p>For ten heartbeats every wave stands still, and you can see down through them to a road, with milestones. The
      way that looks like ruin is the way through.</p>
  - name: The fair wind
    description: >-
      <p>A warm wind comes aboard, smelling of the kitchen that each of you first knew, and goes round touching faces.
      Once, when all is lost, call for it. It will come.</p>
