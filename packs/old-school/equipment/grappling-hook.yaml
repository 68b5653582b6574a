# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Grappling hook
type: delverGear
img: systems/primrose/icons/grapple.svg
sort: 4400
system:
  cost: 25
  weight: 40
  description: >-
    <p>Three iron flukes and a ring. The rope is sold apart.</p>
