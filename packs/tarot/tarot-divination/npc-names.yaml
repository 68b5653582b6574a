name: "NPCs: Names"
img: systems/primrose/icons/quill-ink.svg
description: |
  <p>What an NPC is called. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: Aldith
  - name: Bastian
  - name: Corvina
  - name: Drogo
  - name: Elspet
  - name: Fulk
  - name: Gisla
  - name: Hamon
  - name: Isaude
  - name: Jorund
  - name: Katrin
  - name: Leofric
  - name: Maud
  - name: Nicasius
  - name: Odo
  - name: Perpetua
  - name: Quill
  - name: Rohese
  - name: Sabra
  - name: Tancred
  - name: Ulla
  - name: Vasco
  - name: Wymond
  - name: Xanthe
  - name: Yusra
  - name: Zoltan
  - name: Ansa
  - name: Bram
  - name: Cosimo
  - name: Dagny
  - name: Emeric
  - name: Farida
  - name: Gwil
  - name: Hesper
  - name: Idris
  - name: Jessamy
  - name: Kasimir
  - name: Linnet
  - name: Mirko
  - name: Nerys
  - name: Osric
  - name: Pia
  - name: Radu
  - name: Sunniva
  - name: Tobit
  - name: Urraca
  - name: Vesna
  - name: Wat
  - name: Yevane
  - name: Zuri
  - name: Amaru
  - name: Berrin
  - name: Chiamaka
  - name: Dov
  - name: Eudoxia
  - name: Fenn
