name: Bedroll
type: wormGear
img: systems/primrose/icons/sleeping-bag.svg
system:
  tier: impoverished
  traits: [bedroll]
  description: |
    <p>A little wool between you and the Underworld. A good night needs two of a bedroll, a tent and a fire.</p>
