# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Tinderbox
type: delverGear
img: systems/primrose/icons/flint-spark.svg
sort: 3700
system:
  cost: 3
  weight: 5
  description: >-
    <p>Flint, steel and charred cloth. Keep it dry.</p>
