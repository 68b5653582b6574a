# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Crowbar
type: delverGear
img: systems/primrose/icons/crowbar.svg
sort: 4200
system:
  cost: 10
  weight: 50
  description: >-
    <p>The key to most chests and many doors.</p>
