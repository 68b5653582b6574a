name: Door's Gossip
type: delverSpell
img: systems/primrose/icons/wooden-door.svg
sort: 600
system:
  level: 1
  range: Touch
  duration: One answer
  description: >-
    <p>A door tells you who last went through it, which way, and in what temper. It knows no names, and exaggerates its
    own part.</p>
    <p><em>Ours:</em> an original spell.</p>
