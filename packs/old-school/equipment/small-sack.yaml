# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Small sack
type: delverGear
img: systems/primrose/icons/swap-bag.svg
sort: 3000
system:
  cost: 1
  weight: 1
  use: bag
  capacity: 200
  bundle: 4
  description: >-
    <p>Enough for a modest success.</p>
