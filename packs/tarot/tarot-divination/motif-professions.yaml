name: "Motifs: Professions"
img: systems/primrose/icons/anvil.svg
description: |
  <p>The second word of a motif. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Duellist
  - name: Magistrate
  - name: Barber-surgeon
  - name: Tomb Warden
  - name: Deserter
  - name: Ferryman
  - name: Cutpurse
  - name: Gaoler
  - name: Inquisitor
  - name: Assassin
  - name: Spy
  - name: Outrider
  - name: Poisoner
  - name: Executioner
  - name: Coiner
  - name: Juggler
  - name: Stonemason
  - name: Tax Collector
  - name: Beggar
  - name: Friar
  - name: Beekeeper
  - name: Locksmith
  - name: Falconer
  - name: Hunter
  - name: Ratcatcher
  - name: Drover
  - name: Herbalist
  - name: Merchant
  - name: Well-digger
  - name: Matchmaker
  - name: Brewer
  - name: Hermit
  - name: Gravedigger
  - name: Midwife
  - name: Dream-reader
  - name: Pilgrim
  - name: Raider
  - name: Innkeeper
  - name: Pearl Diver
  - name: Troubadour
  - name: Oracle
  - name: Smuggler
  - name: Lamplighter
  - name: Cartographer
  - name: Navigator
  - name: Puppeteer
  - name: Pit Fighter
  - name: Herald
  - name: Gatekeeper
  - name: Courier
  - name: Sapper
  - name: Charcoal Burner
  - name: Alchemist
  - name: Fire-eater
  - name: Hedge Witch
  - name: Pretender
