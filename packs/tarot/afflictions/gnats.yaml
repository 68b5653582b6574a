name: Gnats
type: affliction
img: systems/primrose/icons/mite.svg
system:
  summary: A rash, which scratching soothes and scratching spreads. At camp or on a City Action she sneezes lice over her friends, and is Stressed.
  symptom: itches
  description: |
    <p>A rash, which scratching soothes and scratching spreads. At camp or on a City Action she sneezes lice over her friends, and is Stressed.</p>
    <p>Look closely and the rash is walking. <em>Ruling:</em> at camp it strikes as she wakes, and the GM says who was near enough to catch it.</p>
    <p>After Exodus 8:16-19.</p>
