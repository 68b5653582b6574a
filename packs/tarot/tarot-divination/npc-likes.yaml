name: "NPCs: Likes"
img: systems/primrose/icons/hearts.svg
description: |
  <p>A way into an NPC's good graces. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: A well-kept blade
  - name: Riddles
  - name: Sad songs
  - name: Tombs, for the quiet
  - name: Winning by a trick
  - name: Boats
  - name: Other people's keys
  - name: Clear instructions
  - name: Ghost stories
  - name: Funerals
  - name: Gossip, fresh
  - name: Going too fast
  - name: Plain speaking
  - name: Precedent
  - name: Foreign coins
  - name: Street acrobats
  - name: A good dovetail
  - name: Counting things
  - name: Stray dogs
  - name: Being thanked
  - name: Turnips, and talk of turnips
  - name: Clockwork
  - name: Birds of prey
  - name: Family trees
  - name: Footnotes
  - name: Mules
  - name: Mushrooms
  - name: A hard bargain
  - name: Rain
  - name: Weddings
  - name: Plum brandy
  - name: Being left alone
  - name: Ruins
  - name: Old toys
  - name: Hearing your dreams
  - name: Long walks in the dark
  - name: Strong cheese
  - name: Babies of any species
  - name: Eels
  - name: Bad poetry
  - name: Hot baths
  - name: Good manners in an enemy
  - name: Bonfires
  - name: Maps with blank parts
  - name: Travellers' tales
  - name: Dancing
  - name: Arm wrestling
  - name: Applause
  - name: Lost causes
  - name: Getting letters
  - name: Comparing scars
  - name: An offer of help
  - name: Explosions
  - name: Pepper
  - name: Cats
  - name: Grand titles
