# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Holy symbol
type: delverGear
img: systems/primrose/icons/holy-symbol.svg
sort: 4600
system:
  cost: 25
  weight: 1
  description: >-
    <p>The sign of a cleric's faith, worn where the dead can see it.</p>
