# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Large sack
type: delverGear
img: systems/primrose/icons/knapsack.svg
sort: 3100
system:
  cost: 2
  weight: 5
  use: bag
  capacity: 600
  bundle: 2
  description: >-
    <p>Carried empty by optimists.</p>
