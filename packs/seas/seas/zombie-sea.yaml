name: Zombie Sea
type: sea
img: systems/primrose/icons/raise-zombie.svg
sort: 600
system:
  picture: systems/primrose/assets/seas/zombie-sea.svg
  epithet: Brown, warm and thick as broth. Keep your mouth shut when the bow dips.
  peril: zombies
  checks:
    - id: zombies
      name: Zombies attack
      when: watch
      chance: 1
      sides: 6
      outcome: monsters
      subject: "@UUID[sea-actors/zombie]"
      number: 3d6
      text: Swollen hands close on the rail, one pair after another. The dead are coming aboard.
  description: |
    <p>The smell arrives a day before the water does. No wave breaks here: the swell only bulges, and what looked like
    a bank of weed rolls over and has a face. They are packed as close as dumplings, and none of them is quite still.</p>
    <p>The crew goes about in oilskins, with rags over their mouths, since one drop is enough. Most who are splashed
    spend a bad hour at the rail. The rest are given a hammock near the hatch, and someone sits up with them, holding
    an axe, until there is one more @UUID[sea-actors/zombie]{zombie}.</p>
