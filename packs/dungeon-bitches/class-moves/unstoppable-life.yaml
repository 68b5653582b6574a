name: Unstoppable Life
type: move
img: systems/primrose/icons/regeneration.svg
sort: 2100
system:
  kind: class
  rolled: false
  trigger: At Death's Door, physical Hurt clears all your Hurt and costs a piece of your humanity.
  description: >-
    <p>Something in you refuses to die, and it is not the part that is you. When physical Hurt would land while you are
    at Death's Door, clear all your Hurt instead. Then write down what you gave up for it: mercy, restraint, ambition,
    the knowledge of right and wrong.</p>
    <p><em>Ruling:</em> the rest of that blow is absorbed too. Hurt that is not physical still Breaks you, and so does a
    price.</p>
