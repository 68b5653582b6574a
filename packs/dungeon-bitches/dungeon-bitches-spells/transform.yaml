name: Transform
type: bitchSpell
img: systems/primrose/icons/frog.svg
sort: 600
system:
  summary: Turn the subject into an animal.
  duration: temporary
  ensnares: true
  description: >-
    <p>For a while, the subject is a toad, a pig, or whichever beast you think they have earned.</p>
