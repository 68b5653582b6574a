name: Blood
type: affliction
img: systems/primrose/icons/blood.svg
system:
  summary: Every drop of water, wine or potion that she carries turns to blood. Any vampire nearby has smelled it, and is on its way.
  symptom: spoils
  lasts: moment
  description: |
    <p>Every drop of water, wine or potion that she carries turns to blood. Any vampire nearby has smelled it, and is on its way.</p>
    <p>It is still warm. Gear with the trait <strong>Water-based</strong> is ruined.</p>
    <p>After Exodus 7:14-24.</p>
