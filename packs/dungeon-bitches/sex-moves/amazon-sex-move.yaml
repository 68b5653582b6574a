name: Armour Off
type: move
img: systems/primrose/icons/linked-rings.svg
sort: 100
system:
  kind: sex
  rolled: false
  trigger: Whichever of you has no Bond on the other gains one.
  description: >-
    <p>You do not let people close, so it counts when you do. When you are intimate with someone, you gain a Bond on
    them if you have none, and they gain a Bond on you if they have none.</p>
    <p><em>Ruling:</em> count the Bonds as they stood before the scene.</p>
