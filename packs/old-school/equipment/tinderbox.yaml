# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Tinderbox
type: delverGear
img: systems/primrose/icons/flint-spark.svg
sort: 3700
system:
  cost: 3
  weight: 5
  description: >-
    <p>Flint, steel and charred cloth. Keep it dry.</p>
