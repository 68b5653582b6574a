name: Flirt
type: move
img: systems/primrose/icons/lips.svg
sort: 700
system:
  kind: basic
  stat: queer
  target: required
  trigger: When you turn your charm on someone to make them feel good.
  description: >-
    <p>How they respond is up to their player, or to the GM for an NPC. It never obliges anyone to anything.</p>
  outcomes:
    miss:
      text: They are not interested, and you can tell. They gain a Bond on you.
      effects:
        - { type: bond, who: target, on: self }
    success:
      text: It lands. They choose how to respond.
      choices: &respond
        - { by: target, prompt: How do you respond?, list: responses }
    overwhelming:
      text: It lands, and how. You gain a Bond on them, and they choose how to respond.
      effects:
        - { type: bond, who: self, on: target }
      choices: *respond
  lists:
    - id: responses
      options:
        - label: Offer something you think she wants
        - label: Each gains a Bond on the other
          effects: &mutual
            - { type: bond, who: self, on: target }
            - { type: bond, who: target, on: self }
        - label: "Both: the offer and the Bonds"
          effects: *mutual
