name: Cloistered and Sanctified
type: move
img: systems/primrose/icons/church.svg
sort: 1400
system:
  kind: class
  rolled: false
  trigger: Take -2 to Lash Out. Whoever protects you rolls at +1, and you gain a Bond on her.
  description: >-
    <p>You were raised behind walls, and it shows. Take -2 whenever you @UUID[basic-moves/lash-out]{Lash Out}.</p>
    <p>While you cannot or will not act, your companions take +1 on rolls to protect you, and you gain a Bond on each
    one who does.</p>
