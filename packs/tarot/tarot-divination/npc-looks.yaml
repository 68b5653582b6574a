name: "NPCs: Looks"
img: systems/primrose/icons/hood.svg
description: |
  <p>What you notice first. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: A duelling scar that lifts one side of the mouth
  - name: Milky eyes that follow you regardless
  - name: Full mourning, mended many times
  - name: Grey with tiredness, and buttoned wrongly
  - name: A fine coat with the badges cut off
  - name: Boots far better than the rest of the outfit
  - name: Sleeves that clink
  - name: Pale bands at the wrists, where irons were
  - name: White hair on a young head
  - name: A high collar that is never loosened
  - name: Small, sharp and always on tiptoe
  - name: A nose broken in both directions
  - name: Very tall, veiled, and scented with cloves
  - name: A shaven scalp, tattooed with a tally
  - name: A gold tooth, shown at every chance
  - name: Odd stockings and a dancer's calves
  - name: Stone dust in every crease
  - name: A ring of forty keys, worn like a necklace
  - name: Wrapped in three blankets and a rope
  - name: Round, pink and freshly scrubbed
  - name: Swollen with bee stings, and cheerful about it
  - name: Huge hands with tiny, perfect nails
  - name: A moulting hawk on one shoulder
  - name: An ancestor's armour, two sizes too big
  - name: Ink on the lips from licking the pen
  - name: Built like a door, and about as expressive
  - name: Moss growing on the hat, on purpose
  - name: Furs in all weathers, and sweating
  - name: Eyes that never stop watering
  - name: Two wedding rings on the same finger
  - name: A wine stain down an otherwise spotless shirt
  - name: Heavy eyelids and bare, dirty feet
  - name: A hair shirt showing at the cuffs
  - name: A child's face, with deep wrinkles
  - name: Painted in last night's festival colours
  - name: A cloak sewn all over with pilgrims' badges
  - name: A magnificent belly, carried with both hands
  - name: Someone's sticky handprints on every hem
  - name: Always slightly wet
  - name: Beautiful, and keeping to the good side
  - name: Shells and small bones plaited into the hair
  - name: A wooden leg carved with fishes
  - name: No eyebrows, and a smell of smoke
  - name: Spectacles with one red lens
  - name: Sunburnt, though nobody here has seen the sun
  - name: Dried flowers pinned wherever they will stay
  - name: A cauliflower ear and a daisy behind it
  - name: A laurel wreath made of tin
  - name: A saucepan for a helmet, brightly polished
  - name: Thin as a rake, with windblown hair indoors
  - name: Bandaged in a different place each day
  - name: Bent under a pack that is never put down
  - name: Fingers stained blue to the second joint
  - name: Scarlet from hat to heel
  - name: Covered in the hair of a cat that nobody has seen
  - name: A brass mask, pushed up for eating
