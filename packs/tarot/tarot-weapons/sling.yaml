name: Sling
type: wormGear
img: systems/primrose/icons/sling.svg
system:
  kind: weapon
  tier: impoverished
  era: antiquity
  traits: [missile, pouch, lash]
  description: |
    <p>A strap and 12 bullets, which Fletch Arrows replaces. You can whip it at someone who is upon you, for a notch each time, but you still count as unarmed.</p>
