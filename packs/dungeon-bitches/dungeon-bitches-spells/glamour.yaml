name: Glamour
type: bitchSpell
img: systems/primrose/icons/mirror-mirror.svg
sort: 300
system:
  summary: Weave an illusion that cannot be touched.
  duration: atWill
  description: >-
    <p>A wall where the door is, a feast on the bare table. It fools everything but a reaching hand, and stays for as
    long as you like.</p>
