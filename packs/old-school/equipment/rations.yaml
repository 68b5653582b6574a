# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Rations
type: delverGear
img: systems/primrose/icons/sliced-bread.svg
sort: 3800
system:
  cost: 5
  weight: 30
  quantity: 7
  lot: 7
  bundle: 7
  use: ration
  description: >-
    <p>Bread, cheese and an onion, sold by the week. Each feeds one person for a day.</p>
