# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Crossbow bolts
type: delverGear
img: systems/primrose/icons/arrow-cluster.svg
sort: 2800
system:
  cost: 10
  weight: 0
  quantity: 30
  lot: 30
  bundle: 30
  use: ammunition
  description: >-
    <p>Thirty to the case. Their weight is counted in the crossbow's.</p>
