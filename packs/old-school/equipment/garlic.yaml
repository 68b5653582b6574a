# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Garlic
type: delverGear
img: systems/primrose/icons/garlic.svg
sort: 4300
system:
  cost: 5
  weight: 1
  bundle: 6
  description: >-
    <p>A plaited string. Certain night callers cannot abide it.</p>
