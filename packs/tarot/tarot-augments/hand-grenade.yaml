name: Hand Grenade
type: augment
img: systems/primrose/icons/robot-grab.svg
system:
  summary: "Her hand comes off, and attacks everyone in the zone."
  most: 2
  does: { explodes: true }
  description: |
    <p>Twist, pull, throw. Your hand attacks everyone in the zone and is used up. Until it is replaced, you have one hand slot fewer.</p>
