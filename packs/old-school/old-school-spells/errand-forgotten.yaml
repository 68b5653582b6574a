name: Errand Forgotten
type: delverSpell
img: systems/primrose/icons/uncertainty.svg
sort: 500
system:
  level: 1
  range: 30 feet
  duration: 1 turn
  save: spells
  mindAffecting: true
  description: >-
    <p>Unless she saves against spells, one creature forgets what she came here to do, and goes back to where she last
    was to think. A blow reminds her.</p>
    <p><em>Ours:</em> an original spell.</p>
