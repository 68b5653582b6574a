# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Torch
type: delverGear
img: systems/primrose/icons/torch.svg
sort: 3400
system:
  cost: 1
  weight: 20
  quantity: 6
  lot: 6
  bundle: 6
  use: light
  light: { turns: 6, radius: 30 }
  description: >-
    <p>Pitch and rag on a stick, sold by the half dozen. Each lights 30 feet for 6 turns.</p>
