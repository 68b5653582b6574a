name: Flame thrower
type: wormGear
img: systems/primrose/icons/flamethrower.svg
system:
  kind: weapon
  tier: luxurious
  era: modern
  slots: 2
  traits: [missile, aim, magazine, shortRange, ignites, afterburn, tank]
  description: |
    <p>Its target burns until she Recovers, and once more in the round after. At its second notch, the tank on your back explodes.</p>
