name: "Motifs: Descriptors"
img: systems/primrose/icons/card-pick.svg
description: |
  <p>The first word of a motif. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Ruthless
  - name: Blindfolded
  - name: Heartbroken
  - name: Sleepless
  - name: Disgraced
  - name: Exiled
  - name: Light-fingered
  - name: Shackled
  - name: Haunted
  - name: Twice-hanged
  - name: Watchful
  - name: Reckless
  - name: Widowed
  - name: Merciless
  - name: Gilded
  - name: Nimble
  - name: Meticulous
  - name: Miserly
  - name: Frostbitten
  - name: Open-handed
  - name: Patient
  - name: Calloused
  - name: Pampered
  - name: Disinherited
  - name: Bookish
  - name: Numb
  - name: Mud-spattered
  - name: Bankrupt
  - name: Weeping
  - name: Lovelorn
  - name: Drunken
  - name: Jaded
  - name: Penitent
  - name: Homesick
  - name: Moonstruck
  - name: Silent
  - name: Gluttonous
  - name: Beloved
  - name: Half-drowned
  - name: Gallant
  - name: Prophetic
  - name: Serene
  - name: Feverish
  - name: Ambitious
  - name: Far-travelled
  - name: Twisted
  - name: Quarrelsome
  - name: Celebrated
  - name: Defiant
  - name: Hasty
  - name: Scarred
  - name: Stooped
  - name: Heretical
  - name: Scorched
  - name: Cat-eyed
  - name: Imperious
