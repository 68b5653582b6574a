name: Crate
type: delverGear
img: systems/primrose/icons/wooden-crate.svg
sort: 3300
system:
  cost: 3
  weight: 400
  use: container
  capacity: 2000
  slots: 4
  description: >-
    <p>Rough planks and nails: a load for a mule, or for two delvers.</p>
    <p><em>Ours:</em> B/X does not list it.</p>
