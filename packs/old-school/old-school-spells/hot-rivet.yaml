name: Hot Rivet
type: delverSpell
img: systems/primrose/icons/ember-shot.svg
sort: 100
system:
  level: 1
  range: 60 feet
  duration: Instant
  effect: damage
  roll: 2d4
  save: wands
  onSave: half
  description: >-
    <p>You flick a white-hot rivet from between finger and thumb. It deals 2d4 damage to one creature, or half if she
    saves against wands.</p>
    <p><em>Ours:</em> an original spell.</p>
