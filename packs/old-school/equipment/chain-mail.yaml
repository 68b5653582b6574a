# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Chain mail
type: delverArmour
img: systems/primrose/icons/chain-mail.svg
sort: 2400
system:
  kind: chain
  protection: 4
  cost: 40
  weight: 400
  slots: 2
  description: >-
    <p>A coat of riveted rings over padding. Armour class 5 [14].</p>
