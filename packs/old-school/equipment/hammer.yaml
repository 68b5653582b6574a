# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Small hammer
type: delverGear
img: systems/primrose/icons/claw-hammer.svg
sort: 4500
system:
  cost: 2
  weight: 10
  description: >-
    <p>For driving spikes, and for sounding a wall.</p>
