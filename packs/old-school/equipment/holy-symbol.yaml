# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Holy symbol
type: delverGear
img: systems/primrose/icons/holy-symbol.svg
sort: 4600
system:
  cost: 25
  weight: 1
  description: >-
    <p>The sign of a cleric's faith, worn where the dead can see it.</p>
