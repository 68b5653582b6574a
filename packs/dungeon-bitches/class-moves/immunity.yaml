name: Immunity
type: move
img: systems/primrose/icons/scale-mail.svg
sort: 2300
system:
  kind: class
  rolled: false
  trigger: Whatever last brought you to Death's Door cannot Hurt you again.
  description: >-
    <p>Your body learns. When you reach Death's Door, you become immune to the cause of the point that put you there.
    You have one immunity at a time: when you reach it again, keep the old one or take the new.</p>
    <p><em>Ruling:</em> the immunity starts once that blow has ended. It is no help against a price.</p>
