name: Flesh-Crafter
type: move
img: systems/primrose/icons/scalpel.svg
sort: 600
system:
  kind: class
  stat: soft
  target: anyone
  cause: bodyHorror
  trigger: When you take the knife to a body, yours or a patient's, to remake it.
  description: >-
    <p>A new face, an old wound undone, an improvement that nobody asked for. You can only rearrange what is already
    there, unless you also have @UUID[class-moves/graft]{Graft}.</p>
  outcomes:
    miss:
      text: The flesh will not do as it is told. The subject takes 1 Hurt and a permanent injury.
      effects:
        - { type: hurt, who: target }
        - { type: injury, who: target }
    success:
      text: It works, after a fashion. The GM picks the complication.
      choices:
        - { by: self, prompt: What do you make of them?, list: alterations }
        - { by: gm, prompt: Pick the complication., list: complications }
    overwhelming:
      text: It works. There is always a complication, but you pick it.
      choices:
        - { by: self, prompt: What do you make of them?, list: alterations }
        - { by: self, prompt: Pick the complication., list: complications }
  lists:
    - id: alterations
      options:
        - label: A disguise
        - label: An improvement
        - label: Undo a permanent injury
          effects: [{ type: mend, who: target }]
        - label: Graft on a new part, for 1 Hurt
          requires: graft
          effects: [{ type: graft, who: target }]
        - label: Some other mad science
    - id: complications
      options:
        - label: The subject takes 1 Hurt
          effects: [{ type: hurt, who: target }]
        - label: The subject gains a permanent injury
          effects: [{ type: injury, who: target }]
        - label: The subject looks plainly unnatural
        - label: Each loses a Bond on the other
          when: other
          effects:
            - { type: bond, who: self, on: target, amount: -1 }
            - { type: bond, who: target, on: self, amount: -1 }
