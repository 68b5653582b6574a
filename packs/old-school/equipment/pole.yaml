# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Ten-foot pole
type: delverGear
img: systems/primrose/icons/bo.svg
sort: 4900
system:
  cost: 1
  weight: 100
  slots: 2
  description: >-
    <p>It finds the pit ten feet before its owner does.</p>
