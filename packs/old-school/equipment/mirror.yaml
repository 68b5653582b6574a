# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Steel mirror
type: delverGear
img: systems/primrose/icons/mirror-mirror.svg
sort: 4800
system:
  cost: 5
  weight: 5
  description: >-
    <p>For looking round corners, and at things best not seen directly.</p>
