name: Darning
type: delverSpell
img: systems/primrose/icons/sewing-needle.svg
sort: 200
system:
  level: 1
  range: Touch
  duration: Instant
  effect: healing
  roll: 2d4
  description: >-
    <p>An unseen needle closes a living creature's wounds for 2d4 hit points. It mends her clothes as well, in the wrong
    colour.</p>
    <p><em>Ours:</em> an original spell.</p>
