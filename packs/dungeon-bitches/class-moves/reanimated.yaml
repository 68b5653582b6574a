name: Reanimated
type: move
img: systems/primrose/icons/raise-zombie.svg
sort: 500
system:
  kind: class
  rolled: false
  trigger: You need no food, drink, air or sleep, and you can Heal yourself.
  description: >-
    <p>You died, and it did not take. What harms only the living cannot Hurt you: hunger, thirst, drowning, lost sleep,
    tainted food, cold and poison.</p>
    <p>You can also @UUID[basic-moves/heal]{Heal} yourself. If you miss, it costs you 1 Hurt in all, and no Bonds.</p>
