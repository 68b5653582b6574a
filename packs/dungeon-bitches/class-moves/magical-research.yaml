name: Magical Research
type: move
img: systems/primrose/icons/spell-book.svg
sort: 2000
system:
  kind: class
  rolled: false
  requires: witchcraft
  trigger: Devise one new spell with the GM.
  description: >-
    <p>Nobody had written down the spell you needed, so you did. Agree with the GM what it does and how long it lasts.
    You cast it like any other.</p>
    <p>It does nothing without @UUID[class-moves/witchcraft]{Witchcraft}.</p>
