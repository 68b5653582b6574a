# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Backpack
type: delverGear
img: systems/primrose/icons/backpack.svg
sort: 2900
system:
  cost: 5
  weight: 20
  use: bag
  capacity: 400
  description: >-
    <p>Canvas and straps, which leave both hands free.</p>
