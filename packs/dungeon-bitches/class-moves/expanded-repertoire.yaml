name: Expanded Repertoire
type: move
img: systems/primrose/icons/bookshelf.svg
sort: 1900
system:
  kind: class
  rolled: false
  requires: witchcraft
  trigger: You know all seven spells.
  description: >-
    <p>You have read the pages that your teacher sewed shut. You learn the other four spells.</p>
    <p>It does nothing without @UUID[class-moves/witchcraft]{Witchcraft}.</p>
