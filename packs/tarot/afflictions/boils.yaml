name: Boils
type: affliction
img: systems/primrose/icons/boiling-bubbles.svg
system:
  summary: She breaks out in boils with little mouths. Each Wound bursts a few, and they go out screaming her darkest secret or her worst sin.
  symptom: confesses
  description: |
    <p>She breaks out in boils with little mouths. Each Wound bursts a few, and they go out screaming her darkest secret or her worst sin.</p>
    <p>They know everything, and they have lovely diction. <em>Ruling:</em> a Wound that her armour takes bursts them too.</p>
    <p>After Exodus 9:8-12.</p>
