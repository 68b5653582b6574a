# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Shield
type: delverArmour
img: systems/primrose/icons/round-shield.svg
sort: 2600
system:
  kind: shield
  protection: 1
  cost: 10
  weight: 100
  slots: 1
  description: >-
    <p>Limewood with an iron boss. It betters armour class by 1.</p>
