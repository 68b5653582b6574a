name: Overclocked Muscles
type: augment
img: systems/primrose/icons/biceps.svg
system:
  summary: "Gives the motif Overclocked Muscles. Armour costs 50% more."
  motif: Overclocked Muscles
  surcharge: 50
  description: |
    <p>You run well past the maker's rating, and gain the motif <em>Overclocked Muscles</em>. Armour in your size costs 50% more.</p>
