name: "NPCs: Hates"
img: systems/primrose/icons/broken-heart.svg
description: |
  <p>A way out of an NPC's good graces. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Bullies
  - name: Having to choose
  - name: Love songs
  - name: Bells
  - name: Good losers
  - name: Goodbyes
  - name: Locked doors
  - name: Knots
  - name: The hour before dawn
  - name: Being stood behind
  - name: Whispering
  - name: Queues
  - name: Flattery
  - name: Excuses
  - name: Small change
  - name: Jugglers
  - name: Shoddy work
  - name: Lending things
  - name: Draughts
  - name: Charity
  - name: Slugs
  - name: Idlers
  - name: Muddy boots
  - name: Their relations
  - name: Scholars
  - name: Short cuts
  - name: Waste
  - name: Tax collectors
  - name: Getting wet
  - name: Happy couples
  - name: Toasts
  - name: Presents
  - name: Being pitied
  - name: Children's rhymes
  - name: Illusions
  - name: Staying put
  - name: Thin soup
  - name: Eating alone
  - name: Fish, and the way they look at one
  - name: Broken promises
  - name: Mirrors
  - name: Raised voices
  - name: Damp tinder
  - name: Stay-at-homes
  - name: The sea
  - name: Festivals
  - name: Peacemakers
  - name: Heroes
  - name: Landlords
  - name: Long stories
  - name: Surprises
  - name: Stairs
  - name: Priests
  - name: Horses
  - name: Dogs
  - name: Being interrupted
