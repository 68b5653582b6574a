name: Steal
type: move
img: systems/primrose/icons/snatch.svg
sort: 600
system:
  kind: basic
  stat: subtle
  target: optional
  trigger: When you take something precious while nobody is looking.
  description: >-
    <p>The dead have no use for it, and the living never shared.</p>
    <p><em>Ruling:</em> the thief gains the Experience too, along with everyone who is with her.</p>
  outcomes:
    miss:
      text: You are caught with your hand on it. Getting away will probably take Lash Out or Escape Notice.
    success:
      text: It is yours, and you and everyone with you gain 1 Experience. But there is a snag.
      effects: &haul
        - { type: experience, who: party }
        - { type: gainBelonging, who: self }
      choices:
        - { by: self, prompt: Pick the snag., list: complications }
    overwhelming:
      text: It is yours, clean. You and everyone with you gain 1 Experience.
      effects: *haul
  lists:
    - id: complications
      options:
        - label: Leave now, or be caught
        - label: Evidence points to her
        - label: A tool is lost or broken
          effects: [{ type: loseBelonging, who: self }]
