name: Grandmother's Broth
type: delverSpell
img: systems/primrose/icons/cooking-pot.svg
sort: 900
system:
  level: 2
  range: Touch
  duration: Instant
  effect: healing
  roll: 1d4
  perLevel: true
  description: >-
    <p>A cup of water becomes the soup that the drinker was given as a sick child. She regains 1d4 hit points for each
    of your levels.</p>
    <p><em>Ours:</em> an original spell.</p>
