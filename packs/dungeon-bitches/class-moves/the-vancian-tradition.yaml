name: The Vancian Tradition
type: move
img: systems/primrose/icons/scroll-quill.svg
sort: 1800
system:
  kind: class
  rolled: false
  requires: witchcraft
  trigger: Hold one spell ready, and release it in an instant.
  description: >-
    <p>Work the whole ritual but its last word, and carry that word under your tongue. You can release the spell in an
    instant, whenever you like. You hold only one, and preparing another wastes the first.</p>
    <p>It does nothing without @UUID[class-moves/witchcraft]{Witchcraft}.</p>
