name: The Lamplighters
type: party
img: systems/primrose/icons/three-friends.svg
token: { linked: true, disposition: friendly }
system:
  epithet: Last out, when it can be helped.
  referee: { dungeon: "@Ref[iron-door/wanderers]", chance: 2 }
  deeds:
    - { id: well, text: Pulled a goat out of the town well, good: true }
    - { id: mill, text: Burned down the mill, good: false }
