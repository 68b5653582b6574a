# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Polearm
type: delverWeapon
img: systems/primrose/icons/halberd.svg
sort: 1200
system:
  damage: 1d10
  cost: 7
  weight: 150
  slow: true
  twoHanded: true
  slots: 2
  description: >-
    <p>A blade, a hook and a spike, all at a comforting distance.</p>
