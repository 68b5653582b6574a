name: Scream
type: move
img: systems/primrose/icons/sonic-shout.svg
sort: 900
system:
  kind: class
  rolled: false
  trigger: Scream to Lash Out at +1, with two more costs on the list.
  description: >-
    <p>It has been in your throat for years. When you let it out to @UUID[basic-moves/lash-out]{Lash Out}, take +1. Two
    more costs can then be picked: everyone you did not warn is deafened, or every fragile thing nearby shatters.</p>
  lists:
    - id: costs
      options:
        - label: Everyone she did not warn is deafened
        - label: Fragile things nearby shatter
