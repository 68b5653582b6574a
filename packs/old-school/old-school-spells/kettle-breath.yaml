name: Kettle Breath
type: delverSpell
img: systems/primrose/icons/steam-blast.svg
sort: 800
system:
  level: 2
  range: A cone of 15 feet
  duration: Instant
  effect: damage
  roll: 3d4
  save: breath
  onSave: half
  description: >-
    <p>You whistle out scalding steam. It deals 3d4 damage to each creature in the cone, or half to one who saves
    against breath.</p>
    <p><em>Ours:</em> an original spell.</p>
