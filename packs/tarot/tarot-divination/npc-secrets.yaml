name: "NPCs: Secrets"
img: systems/primrose/icons/key.svg
description: |
  <p>What an NPC hopes that nobody learns. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Killed the hero whose death is blamed on a monster
  - name: Reports to both sides, and has forgotten which came first
  - name: Keeps their heart in a jar, and the jar is missing
  - name: Was buried last spring, and would rather not discuss it
  - name: Opened the gate on the night of the massacre
  - name: Ferries people out of the City, and not all of them arrive
  - name: Carries the real relic; the temple has a copy
  - name: Could leave at any time, and is afraid to
  - name: Sleepwalks into the Underworld, and wakes with full pockets
  - name: Has been paid to betray the guild, and has spent the money
  - name: Is three reports behind in spying on one of the adventurers
  - name: Has never been in a fight, whatever the songs say
  - name: Has poisoned two spouses, one by mistake
  - name: Condemned an innocent, and supports the family by stealth
  - name: Pays with coins that crawl home at night
  - name: Is one of a pair of twins who share a single life
  - name: Built a hidden door into every house that they worked on
  - name: Sleeps on a hoard, and has begun to grow scales
  - name: Is the richest person in the district
  - name: Gives alms out of the funds of a dangerous employer
  - name: Is feeding something in the well, and it is getting big
  - name: Forged the map that everyone is using
  - name: "Owns nothing: it is all borrowed until the new moon"
  - name: Is the rightful heir, and will do anything to avoid it
  - name: Cannot read, and has memorised a whole library
  - name: Knows a safe way down, and sells the unsafe one
  - name: Is slowly turning to wood, from the feet up
  - name: Holds the debts of the guild's patron
  - name: Weeps a cure for poison, and has been caged for it before
  - name: Is married to something that lives below
  - name: Belongs to a dining club that has tired of eating monsters
  - name: Was offered a wish, and has not yet used it
  - name: Cut the rope
  - name: Is the parent of someone in the guild, or believes so
  - name: Is being dreamed by a sleeper on the fourth level
  - name: Fled a holy order, with the key to its crypt
  - name: Has had a wish granted, and a neighbour is paying for it
  - name: Has a family of changelings, knows it, and loves them
  - name: Takes advice from a fish, and it has never been wrong
  - name: Writes both halves of a famous love affair
  - name: Knows the day on which one adventurer will die
  - name: Runs the smugglers whom they loudly denounce
  - name: Started the great fire, and misses it
  - name: Has sold the same expedition to three backers
  - name: Came back from a far country in someone else's body
  - name: Holds feasts for a cult, and thinks that it is a choir
  - name: Loses fights for money, and is due to lose a fatal one
  - name: Takes the credit for a servant's deeds
  - name: Guards a door behind which there is no longer anything
  - name: Reads every letter before delivering it
  - name: Was bitten a week ago, and is hiding the mark
  - name: Carries a small, tired god in that bag
  - name: Let the thing out, and is the only one who knows its name
  - name: Is under a curse that kills them if they sleep twice in one bed
  - name: Is the familiar; the cat is the witch
  - name: Hears the Worm, and has lately begun to answer
