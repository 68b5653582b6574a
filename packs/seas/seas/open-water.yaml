name: Open Water
type: sea
img: systems/primrose/icons/waves.svg
sort: 100
system:
  picture: systems/primrose/assets/seas/open-water.svg
  epithet: Grey-green, salt and ordinary, with the wind wherever it likes.
  checks:
    - { id: weather, name: Weather, when: day, chance: 1, sides: 1, outcome: table, halts: false }
    - { id: encounter, name: Encounter, when: watch, chance: 1, sides: 6, outcome: table, secret: true }
  description: |
    <p>Between the marvels lies a great deal of plain sea. It is wet, it is salt, and the things that live in it have
    the usual number of eyes. Sailors who have been further out speak of it the way that other people speak of
    home.</p>
    <p>There is time here to mend a sail, finish a quarrel, and get the smell of the last place out of the
    hammocks.</p>
