name: Lotus Sea
type: sea
img: systems/primrose/icons/lily-pads.svg
sort: 200
system:
  picture: systems/primrose/assets/seas/lotus-sea.svg
  epithet: White lilies from rail to horizon, and a wake that heals behind the ship.
  goods: [white-lotus]
  checks:
    - id: black-lotus
      name: A black lotus
      when: day
      chance: 1
      sides: 20
      searchSides: 10
      outcome: good
      subject: black-lotus
      text: One flower among all the white is black, and the lookout has it on a boathook.
  description: |
    <p>The first sign is the quiet. The swell lies down under a weight of leaves, and the bow goes through the flowers
    with a sound like a page being turned. By noon there is no water to be seen except the dark lane astern, and the
    lilies are already drifting back across it.</p>
    <p>Anyone can reach over the side and pick a @UUID[sea-goods/white-lotus]{white lotus}. Old hands say that there
    are @UUID[sea-goods/black-lotus]{black ones} too, and then they say that they should not have mentioned it.</p>
