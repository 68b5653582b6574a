# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Wine
type: delverGear
img: systems/primrose/icons/wine-bottle.svg
sort: 4100
system:
  cost: 1
  weight: 30
  description: >-
    <p>Two pints, for courage or for making friends.</p>
