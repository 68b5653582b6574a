name: Favoured Weapon
type: move
img: systems/primrose/icons/relic-blade.svg
sort: 100
system:
  kind: class
  rolled: false
  trigger: Take +2 to Lash Out with the one weapon you cherish.
  description: >-
    <p>Name it. You know its weight better than your own, and you sleep with a hand on it. Whenever you
    @UUID[basic-moves/lash-out]{Lash Out} with that weapon, take +2.</p>
