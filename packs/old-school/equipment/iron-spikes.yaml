# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Iron spikes
type: delverGear
img: systems/primrose/icons/nails.svg
sort: 4700
system:
  cost: 1
  weight: 5
  quantity: 12
  lot: 12
  bundle: 12
  description: >-
    <p>Sold by the dozen. They hold a door open, a door shut, or a rope.</p>
