# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Arrows
type: delverGear
img: systems/primrose/icons/quiver.svg
sort: 2700
system:
  cost: 5
  weight: 0
  quantity: 20
  lot: 20
  bundle: 20
  use: ammunition
  description: >-
    <p>Twenty to the quiver, for either bow. Their weight is counted in the bow's.</p>
