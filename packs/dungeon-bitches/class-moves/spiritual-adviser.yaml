name: Spiritual Adviser
type: move
img: systems/primrose/icons/prayer-beads.svg
sort: 1300
system:
  kind: class
  rolled: false
  trigger: When your offer of Experience is refused, you keep the Bond.
  description: >-
    <p>You only ever suggest. When you spend a Bond to offer someone Experience for doing as you ask, and she refuses,
    the Bond comes back to you.</p>
