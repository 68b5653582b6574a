name: Brace of pistols
type: wormGear
img: systems/primrose/icons/crossed-pistols.svg
system:
  kind: weapon
  tier: common
  era: industrial
  traits: [missile, piercing, powder, brace, sidearm]
  description: |
    <p>Two Piercing shots in one slot, and then three rounds of ramming for each. While you hold them, melee attackers get no favor against you.</p>
