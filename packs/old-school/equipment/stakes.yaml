# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Stakes and mallet
type: delverGear
img: systems/primrose/icons/stake-hammer.svg
sort: 5100
system:
  cost: 3
  weight: 10
  description: >-
    <p>Three sharpened stakes, and the means to make the point.</p>
