name: Borrowed Swell
type: delverSpell
img: systems/primrose/icons/big-wave.svg
sort: 400
system:
  level: 1
  range: 60 feet
  duration: 1 turn
  effect: modifier
  modifier: { value: -3, applies: attack, turns: 1 }
  save: spells
  mindAffecting: true
  description: >-
    <p>For one creature, the floor pitches like a deck in a gale. Unless she saves against spells, her attacks are at
    −3.</p>
    <p><em>Ours:</em> an original spell.</p>
