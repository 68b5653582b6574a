# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Iron rations
type: delverGear
img: systems/primrose/icons/meat.svg
sort: 3900
system:
  cost: 15
  weight: 10
  quantity: 7
  lot: 7
  bundle: 7
  use: ration
  description: >-
    <p>Biscuit and salt meat that outlast the voyage, sold by the week. Each feeds one person for a day.</p>
