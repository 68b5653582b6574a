name: Beatific Visionary
type: move
img: systems/primrose/icons/prayer.svg
sort: 1500
system:
  kind: class
  rolled: false
  trigger: Spend a Bond on the one you ask about to Commune with Soft.
  description: >-
    <p>You pray best when it is for somebody. When you @UUID[basic-moves/commune-with-strange-powers]{Commune with
    Strange Powers}, you may spend a Bond on the subject of your question. If you do, you may roll Soft instead of
    Queer.</p>
