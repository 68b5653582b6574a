# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Crossbow
type: delverWeapon
img: systems/primrose/icons/crossbow.svg
sort: 300
system:
  damage: 1d6
  cost: 30
  weight: 50
  melee: false
  missile: true
  range: { short: 80, medium: 160, long: 240 }
  slow: true
  twoHanded: true
  reload: true
  ammunition: bolts
  slots: 2
  description: >-
    <p>It shoots bolts a long way, and then has to be spanned again.</p>
