# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Small hammer
type: delverGear
img: systems/primrose/icons/claw-hammer.svg
sort: 4500
system:
  cost: 2
  weight: 10
  description: >-
    <p>For driving spikes, and for sounding a wall.</p>
