name: Second Sight
type: bitchSpell
img: systems/primrose/icons/third-eye.svg
sort: 500
system:
  summary: See through invisibility, illusion and disguise.
  duration: temporary
  description: >-
    <p>For a while, you see what is really there. Nothing invisible, illusory or disguised deceives you, however much
    you might prefer it to.</p>
