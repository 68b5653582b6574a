# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Battle axe
type: delverWeapon
img: systems/primrose/icons/battle-axe.svg
sort: 100
system:
  damage: 1d8
  cost: 7
  weight: 50
  slow: true
  twoHanded: true
  slots: 2
  description: >-
    <p>A broad head on a long haft. It wants both hands and room to swing.</p>
