name: Magpie's Luck
type: delverSpell
img: systems/primrose/icons/raven.svg
sort: 1000
system:
  level: 2
  range: 30 feet
  duration: 6 turns
  effect: modifier
  modifier: { value: 2, applies: save, turns: 6 }
  description: >-
    <p>A magpie that only she can see rides on one creature's shoulder and shrieks at danger. Her saves are at +2, and
    one of her buttons goes missing.</p>
    <p><em>Ours:</em> an original spell.</p>
