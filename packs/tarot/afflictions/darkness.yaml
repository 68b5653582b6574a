name: Darkness
type: affliction
img: systems/primrose/icons/eclipse.svg
system:
  summary: It is midnight all round her, and the clocks agree. Outdoors she stands in a pillar of stars. Below, lights give half their glow and what lives in the dark grows bold.
  symptom: darkens
  lasts: days
  days: 3
  description: |
    <p>It is midnight all round her, and the clocks agree. Outdoors she stands in a pillar of stars. Below, lights give half their glow and what lives in the dark grows bold.</p>
    <p>It reaches 10 metres for each point of a card's value, and lasts three days. <em>Ruling:</em> a fresh minor is drawn for it.</p>
    <p>After Exodus 10:21-29.</p>
