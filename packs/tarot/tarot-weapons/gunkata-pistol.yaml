name: Gunkata pistol
type: wormGear
img: systems/primrose/icons/revolver.svg
system:
  kind: weapon
  tier: luxurious
  era: modern
  traits: [missile, aim, magazine, sidearm, steadied, club]
  description: |
    <p>A pistol with a butt like an anvil. It does all that a pistol does, and clubs and Ripostes without taking a notch.</p>
