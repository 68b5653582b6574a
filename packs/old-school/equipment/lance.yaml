# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Lance
type: delverWeapon
img: systems/primrose/icons/spear-feather.svg
sort: 800
system:
  damage: 1d6
  cost: 5
  weight: 120
  slots: 2
  description: >-
    <p>Splendid from the saddle, and a trial on a spiral stair.</p>
