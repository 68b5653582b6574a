name: Homesick Thread
type: delverSpell
img: systems/primrose/icons/sewing-string.svg
sort: 700
system:
  level: 1
  range: Touch
  duration: 12 turns
  description: >-
    <p>A thread tied round your finger tugs towards the place where you last slept, by the shortest way that you have
    walked.</p>
    <p><em>Ours:</em> an original spell.</p>
