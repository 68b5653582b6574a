# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Thieves' tools
type: delverGear
img: systems/primrose/icons/lockpicks.svg
sort: 5200
system:
  cost: 25
  weight: 10
  description: >-
    <p>Picks, wires and shims in an oiled roll. A thief needs them to open locks.</p>
