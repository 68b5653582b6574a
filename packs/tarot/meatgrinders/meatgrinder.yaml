name: The Undercellars
img: systems/primrose/icons/dungeon-gate.svg
description: >-
  <p><em>Ours:</em> a Meatgrinder for the first level under any city, written to be read aloud. Import it to make it
  your own, and your copy is used in its place. Square brackets read the top of the players' discards.</p>
formula: 1d21
rows:
  - name: The flames lean
    description: >-
      <p>Every flame leans the same way at once, as if something a long way ahead had drawn a breath.</p>
  - name: One fat drip
    description: >-
      <p>A drip that has been gathering on the ceiling since before you were born picks its moment.</p>
  - name: Bad air
    description: >-
      <p>The air turns sweet and thick. The light shrinks to a blue bead, thinks it over, and comes back smaller.</p>
  - name: White moths
    description: >-
      <p>Blind white moths find you, and queue up politely to die in the fire.</p>
  - name: Longer than it felt
    description: >-
      <p>You stop to argue about the map. By the time you agree, there is warm wax, pitch or oil on somebody's boots.</p>
  - name: A place is laid
    description: >-
      <p>A table stands in the passage, laid for one more than you are. The [swords: knives | pentacles: plates | cups: goblets | wands: candlesticks] are still warm.</p>
  - name: The tally
    description: >-
      <p>Someone has scratched off [value] days on the wall here. The dust of the last stroke is still falling.</p>
  - name: Snail post
    description: >-
      <p>A snail the size of a loaf crosses the ceiling with a sealed letter gummed to its shell. It is marked URGENT, in a script that went out three kings ago.</p>
  - name: The early echo
    description: >-
      <p>Your echo gets here a moment before you do. It is whispering, and it seems to be trying to get one of you to stop talking.</p>
  - name: Boots, in pairs
    description: >-
      <p>A row of boots stands along the wall, neatly paired and freshly blacked. The last pair is the twin of [even: the tallest | odd: the shortest] adventurer's, down to the scuffs.</p>
  - name: The floor swallows
    description: >-
      <p>The passage ripples from end to end, once, like a throat. Test Pentacles, or whatever is in your hands is carried off into the next room.</p>
  - name: Cold to the ribs
    description: >-
      <p>Black water fills the way ahead, chest deep. You can hold one thing above your head. You can also go round, which will take a watch.</p>
  - name: The stowaway
    description: >-
      <p>The last in line notices that her pack is chewing. A pale, contented grub has got at [1-7: one ration | 8-King: two rations], and has started on the straps.</p>
  - name: The toll door
    description: >-
      <p>A brass face in a door clears its throat. It will open for [swords: a notch from a good blade | pentacles: ten gold a head | cups: a secret that the rest of you do not know | wands: your brightest light]. It has all the time in the world.</p>
  - name: Skull Hawkers
    document: denizens/skull-hawker
    description: >-
      <p>The skulls along the wall get up on their tentacles and hurry over, all shouting. They would like to sell you a skull. They would also like to buy yours.</p>
  - name: The bailiffs
    description: >-
      <p>[1-5: Two | 6-10: Three | 11-King: Five] skeletons in rotted gowns are carrying off the furniture, and one is making a list. It looks you over, licks its pencil with nothing, and adds a line.</p>
  - name: Rats in mourning
    description: >-
      <p>A funeral of rats comes by on its hind legs, with [value] mourners and a gauntlet for a coffin. They stop. They are waiting for you to take off your hats.</p>
  - name: The other guild
    description: >-
      <p>Three adventurers round the corner, carrying a fourth on a door. They have [even: no light left and plenty of gold | odd: no food left and very good swords], and they are looking at your packs.</p>
  - name: The lamplighter
    description: >-
      <p>Something tall comes stooping along with a snuffer on a pole, tutting. It has kept these halls properly dark for nine hundred years, and now look.</p>
  - name: A calf of the Worm
    description: >-
      <p>It is only as long as a barge, and its teeth are not all in. It has lost its mother, it likes how warm you are, and when you walk away it begins to cry. Far below, something stops digging.</p>
  - name: The last page
    description: >-
      <p>A dead surveyor sits against the wall, one finger keeping her place. The page says that two floors down, behind [swords: an armoury with no weapons | pentacles: a mint that is still striking | cups: a well that runs upward | wands: a library of ash], the city's first crown hangs on a nail. Under that she has written: do not try it on.</p>
