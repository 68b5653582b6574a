name: Animal Speech
type: bitchSpell
img: systems/primrose/icons/raven.svg
sort: 400
system:
  summary: Animals talk with you, and like you.
  duration: temporary
  description: >-
    <p>For a while, the rats and the ravens have plenty to say, and are glad that it is you who asked.</p>
