name: Military Training
type: move
img: systems/primrose/icons/crossed-swords.svg
sort: 300
system:
  kind: class
  rolled: false
  trigger: Ignore the first point of Hurt that your own Lash Out would cost you.
  description: >-
    <p>Somebody drilled you until your feet knew where to be. When you @UUID[basic-moves/lash-out]{Lash Out}, ignore the
    first point of Hurt that it would cost you.</p>
    <p><em>Ruling:</em> this works once for each roll, and does not cancel the Hurt that you take to
    @UUID[class-moves/burn]{Burn}.</p>
