# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Wolfsbane
type: delverGear
img: systems/primrose/icons/herbs-bundle.svg
sort: 5300
system:
  cost: 10
  weight: 1
  bundle: 6
  description: >-
    <p>A bunch of hooded flowers that werewolves shrink from. Wash your hands.</p>
