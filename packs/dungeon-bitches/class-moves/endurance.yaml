name: Endurance
type: move
img: systems/primrose/icons/biceps.svg
sort: 200
system:
  kind: class
  rolled: false
  trigger: Death's Door is at 5 Hurt, and it takes a sixth to Break you.
  description: >-
    <p>You have been left for dead before, and you walked home. You reach Death's Door at 5 Hurt instead of 4, and only
    the sixth point Breaks you.</p>
