name: Musket
type: wormGear
img: systems/primrose/icons/musket.svg
system:
  kind: weapon
  tier: common
  era: industrial
  slots: 2
  traits: [missile, piercing, aim, powder]
  description: |
    <p>One loud, Piercing opinion, which may be Aimed. It needs dry powder and shot, and a Reload in each of three rounds.</p>
