name: Locusts
type: affliction
img: systems/primrose/icons/cricket.svg
system:
  summary: Biting flies stream from her mouth, eat every ration, and breed until nobody can see or move. When the food is gone they start on each other.
  symptom: devours
  description: |
    <p>Biting flies stream from her mouth, eat every ration, and breed until nobody can see or move. When the food is gone they start on each other.</p>
    <p><em>Ruling:</em> they eat the whole guild's rations at once, and after each camp any that have been found since.</p>
    <p>After Exodus 10:1-20.</p>
