name: Wild swarm
type: affliction
img: systems/primrose/icons/medusa-head.svg
system:
  summary: Snakes for hair, a sting in every mole, centipedes where she spits. They turn on her whenever anyone plays a court card.
  symptom: bites
  description: |
    <p>Snakes for hair, a sting in every mole, centipedes where she spits. They turn on her whenever anyone plays a court card.</p>
    <p>They are republicans. <em>Ruling:</em> their venom is 1 Wound, offered to the GM at most once a round or test.</p>
    <p>After Exodus 8:20-32.</p>
