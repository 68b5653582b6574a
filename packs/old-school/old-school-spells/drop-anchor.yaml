name: Drop Anchor
type: delverSpell
img: systems/primrose/icons/anchor.svg
sort: 1100
system:
  level: 2
  range: 60 feet
  duration: 1 turn
  save: paralysis
  description: >-
    <p>Unless she saves against paralysis, one creature is moored by a ghostly chain, and cannot go more than 5 feet
    from where she stands. She can still fight.</p>
    <p><em>Ours:</em> an original spell.</p>
