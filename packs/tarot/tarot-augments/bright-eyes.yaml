name: Bright Eyes
type: augment
img: systems/primrose/icons/laser-sparks.svg
system:
  summary: "1 Resolve and a card, on her turn: Blind someone she is engaged with."
  costsResolve: true
  effect: blind
  does: { close: true }
  description: |
    <p>There are floodlights behind your pupils. On your own action, spend 1 Resolve and a card to Roughhouse someone you are engaged with, and Blind her.</p>
