# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Silver dagger
type: delverWeapon
img: systems/primrose/icons/sacrificial-dagger.svg
sort: 500
system:
  damage: 1d4
  cost: 30
  weight: 10
  missile: true
  range: { short: 10, medium: 20, long: 30 }
  bundle: 3
  description: >-
    <p>Too soft to keep an edge, but some things fear no other metal.</p>
