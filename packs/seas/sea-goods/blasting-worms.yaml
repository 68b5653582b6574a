name: Blasting worms
type: seaGood
img: systems/primrose/icons/unlit-bomb.svg
sort: 3100
system:
  stores: ammunition
  description: |
    <p>A keg of wakeful ringworms, packed in wet sand. It counts as one batch of ammunition.</p>
