# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Stakes and mallet
type: delverGear
img: systems/primrose/icons/stake-hammer.svg
sort: 5100
system:
  cost: 3
  weight: 10
  description: >-
    <p>Three sharpened stakes, and the means to make the point.</p>
