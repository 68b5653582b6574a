# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Waterskin
type: delverGear
img: systems/primrose/icons/waterskin.svg
sort: 4000
system:
  cost: 1
  weight: 30
  description: >-
    <p>It holds two pints, and makes them taste of goat.</p>
