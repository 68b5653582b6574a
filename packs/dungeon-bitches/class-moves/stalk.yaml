name: Stalk
type: move
img: systems/primrose/icons/shadow-follower.svg
sort: 1100
system:
  kind: class
  rolled: false
  trigger: Spend a Bond on someone to appear wherever they are.
  description: >-
    <p>They look up, and there you are. Spend a Bond on someone to join the scene that they are in, or to begin a new
    one with them. No lock, wall or distance keeps you out.</p>
