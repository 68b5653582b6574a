# The numbers are Open Game Content, under the Open Game License 1.0a.
name: Crowbar
type: delverGear
img: systems/primrose/icons/crowbar.svg
sort: 4200
system:
  cost: 10
  weight: 50
  description: >-
    <p>The key to most chests and many doors.</p>
