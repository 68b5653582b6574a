name: The Crew Grow Restless
img: systems/primrose/icons/pirate-skull.svg
description: >-
  <p><em>Ours:</em> what the hands do once the ship is haunted. Read it aloud, and let the players deal with it. Each
  row says what would settle them for now.</p>
formula: 1d12
rows:
  - name: Nobody will sing
    description: >-
      <p>The hands haul in silence, and badly. Whenever they start a shanty, something under the hull takes the low
      part. They will sing again if an officer leads them through to the end, alone if need be.</p>
  - name: The lamps are out
    description: >-
      <p>Someone has remembered what the lamp oil is made of, and poured it all back into the sea with an apology. The
      nights will be dark until you find another light or a better argument.</p>
  - name: Hammocks on deck
    description: >-
      <p>No one will sleep below. The ship’s ribs have been moving, they say, slowly out and slowly in. They are cold,
      wet and stupid with tiredness, and will stay so until one of you spends a night down there.</p>
  - name: A Jonah is chosen
    description: >-
      <p>They have decided that it is the fault of the cook’s girl, who whistled. Her things have been laid out neatly
      by the rail. They want her put off in the boat by sunset, unless someone else owns the blame.</p>
  - name: The round robin
    description: >-
      <p>A paper is pinned to the wheel with a fish knife, signed in a circle so that no name comes first. It politely
      asks you to turn back and make amends. There is one more signature than there are people aboard.</p>
  - name: The spirit room is forced
    description: >-
      <p>Half the watch are drunk, and lie with their ears to the planks, crying and saying that she only wants her
      calf. They will be fit by morning. The other half are waiting to see whether you punish them.</p>
  - name: Offerings
    description: >-
      <p>Small things keep going over the side: a spoon, a ring, the second-best compass. Each hand believes that she is
      the only one doing it. It will stop when they see an officer give up something that she loves.</p>
  - name: The helm creeps
    description: >-
      <p>Every dawn the ship is three points off her course, heading back towards the Cemetery. Every steerswoman swears
      that she held it true, and all but one are honest.</p>
  - name: A prophet in the forepeak
    description: >-
      <p>The sailmaker has been swallowed in a dream and brought up again with instructions. She has six followers, who
      grease their faces and surface for air. They will take your orders as soon as she has approved them.</p>
  - name: Shares, now
    description: >-
      <p>They want their wages counted out on the capstan today, with a third more for being haunted. If they are to
      drown, they mean to do it solvent. Until then they do exactly what they are told, and nothing else.</p>
  - name: The boat is stocked
    description: >-
      <p>Under the boat’s cover are water, biscuit, a copied chart and the best of the plunder. Four of your steadiest
      hands mean to go on the next dark night. One of them leaves this where you will find it, hoping to be stopped.</p>
  - name: Mutiny
    description: >-
      <p>They come aft together at the change of the watch, barefoot, with the harpoons. The bosun has taken off her
      hat. They will have the ship turned round or they will have the ship, and you have until the glass runs out.</p>
