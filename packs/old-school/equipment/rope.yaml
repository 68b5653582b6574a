# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Rope
type: delverGear
img: systems/primrose/icons/rope-coil.svg
sort: 5000
system:
  cost: 1
  weight: 50
  description: >-
    <p>Fifty feet of hemp. Someone always wishes it were sixty.</p>
