name: The Ten Plagues
img: systems/primrose/icons/cursed-star.svg
description: >-
  <p>Maleficence for any spell that has no table of its own. Import it to change it, and your copy is used in its
  place. A row that names an affliction brings it on the caster.</p>
formula: 1d10
rows:
  - { name: Blood, document: afflictions/blood }
  - { name: Frogs, document: afflictions/frogs }
  - { name: Gnats, document: afflictions/gnats }
  - { name: Wild swarm, document: afflictions/wild-swarm }
  - { name: Diseased livestock, document: afflictions/diseased-livestock }
  - { name: Boils, document: afflictions/boils }
  - { name: Hail and fire, document: afflictions/hail-and-fire }
  - { name: Locusts, document: afflictions/locusts }
  - { name: Darkness, document: afflictions/darkness }
  - { name: Firstborn, document: afflictions/firstborn }
