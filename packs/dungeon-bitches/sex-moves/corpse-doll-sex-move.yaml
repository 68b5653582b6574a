name: Borrowed Warmth
type: move
img: systems/primrose/icons/heart-beats.svg
sort: 200
system:
  kind: sex
  rolled: false
  trigger: You may clear 1 Hurt, and your partner gains a Bond on you.
  description: >-
    <p>For a little while you remember having a pulse. When you are intimate with someone, you may clear 1 Hurt, and
    they gain a Bond on you.</p>
    <p><em>Ruling:</em> you clear only 1 Hurt in a scene, however many share it.</p>
