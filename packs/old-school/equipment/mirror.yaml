# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Steel mirror
type: delverGear
img: systems/primrose/icons/mirror-mirror.svg
sort: 4800
system:
  cost: 5
  weight: 5
  description: >-
    <p>For looking round corners, and at things best not seen directly.</p>
