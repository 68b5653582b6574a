name: Desperate Hope
type: move
img: systems/primrose/icons/breaking-chain.svg
sort: 2400
system:
  kind: class
  rolled: false
  trigger: Before anything makes you helpless, you get one last action.
  description: >-
    <p>Never again. When something would trap you, seize you, enthral you, put you to sleep or knock you out, you first
    make one move of your choice. If that destroys the threat or gets you clear of it, the effect fails. If not, you are
    caught.</p>
    <p>With @UUID[class-moves/feral-attacks]{Feral Attacks}, you may make this @UUID[basic-moves/lash-out]{Lash Out}
    with the better of Subtle and Queer.</p>
