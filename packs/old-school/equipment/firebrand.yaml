# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Torch, as a weapon
type: delverWeapon
img: systems/primrose/icons/primitive-torch.svg
sort: 2000
system:
  damage: 1d4
  cost: 1
  weight: 20
  lot: 6
  bundle: 6
  description: >-
    <p>A torch kept for hitting things. For one that lights the way, take a @UUID[equipment/torch]{Torch}.</p>
