name: Chest
type: delverGear
img: systems/primrose/icons/chest.svg
sort: 3200
system:
  cost: 10
  weight: 250
  use: container
  capacity: 1000
  slots: 2
  description: >-
    <p>A large box with a hasp. It takes both hands.</p>
    <p><em>Ours:</em> B/X does not list it.</p>
