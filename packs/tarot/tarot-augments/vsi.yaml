name: VSI
type: augment
img: systems/primrose/icons/brain-stem.svg
system:
  summary: "A Vivo/Silico Interface, with one data port."
  does: { interface: true }
  description: |
    <p>The Vivo/Silico Interface went into your head before you could read, as it did for everyone. It has one data port. Your Path says who made it: SWORDS Weapons Technologies, PENTACLES Biomedical, CUPS Research Limited or WANDS International Industries.</p>
