# The numbers are Open Game Content: see ../OPEN-GAME-LICENSE.txt
name: Dagger
type: delverWeapon
img: systems/primrose/icons/plain-dagger.svg
sort: 400
system:
  damage: 1d4
  cost: 3
  weight: 10
  missile: true
  range: { short: 10, medium: 20, long: 30 }
  bundle: 3
  description: >-
    <p>For cutting rope, cheese and losses. It can be thrown.</p>
