name: "NPCs: Bynames"
img: systems/primrose/icons/scroll-unfurled.svg
description: |
  <p>What follows the name. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Blackthumb
  - name: the Younger
  - name: Coldharbour
  - name: Ninefingers
  - name: of the Ditch
  - name: Harrow
  - name: the Unforgiven
  - name: Stoat
  - name: Gallowglass
  - name: Two-Graves
  - name: Pike
  - name: the Late
  - name: Winterbourne
  - name: Ironside
  - name: Halfpenny
  - name: Tallow
  - name: the Solvent
  - name: Mudlark
  - name: Underhay
  - name: Goodbarrel
  - name: of the Seventh Stair
  - name: Cobb
  - name: Silverlip
  - name: the Heir
  - name: Turnspit
  - name: Oxley
  - name: Marrowfat
  - name: Tithe
  - name: Drinkwater
  - name: the Fond
  - name: Merriweather
  - name: Eelbrook
  - name: Saltmarsh
  - name: Lamb
  - name: Moonwell
  - name: the Absent
  - name: Honeysett
  - name: of No Parish
  - name: Wrack
  - name: Loveless
  - name: Deepdene
  - name: the Meek
  - name: Cinder
  - name: Farrow
  - name: Longroad
  - name: Maypole
  - name: Brawn
  - name: the Loud
  - name: Holdfast
  - name: Swift
  - name: Crookback
  - name: Ashgrove
  - name: Salamander
  - name: the Singed
  - name: Greymalkin
  - name: Kindlewood
