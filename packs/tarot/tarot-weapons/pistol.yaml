name: Pistol
type: wormGear
img: systems/primrose/icons/pistol-gun.svg
system:
  kind: weapon
  tier: common
  era: modern
  traits: [missile, aim, magazine, sidearm, steadied]
  description: |
    <p>Twelve shots, which may be Aimed. Melee attackers get no favor against you, and with your other hand free it counts for Two-Handed Focus.</p>
