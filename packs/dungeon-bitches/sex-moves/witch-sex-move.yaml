name: A Lock of Hair
type: move
img: systems/primrose/icons/gem-pendant.svg
sort: 500
system:
  kind: sex
  rolled: false
  trigger: You may keep a token of your partner, good for spells.
  description: >-
    <p>People leave a little of themselves behind. When you are intimate with someone, you may keep a token of them.
    While you hold it, your spells can reach them wherever they are.</p>
