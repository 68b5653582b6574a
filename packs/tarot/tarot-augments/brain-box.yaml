name: Brain Box
type: augment
img: systems/primrose/icons/brain.svg
system:
  summary: "At Death's Door her skull ejects, and signals for 24 hours."
  does: { ejects: true }
  description: |
    <p>Your skull is armoured, and knows when to leave. As you mark Death's Door it launches itself to wherever it presumes is safe, and calls out its position. It has power for 24 hours. The Deluxe is plated in gold, and passes the wait with drugs and solitaire.</p>
