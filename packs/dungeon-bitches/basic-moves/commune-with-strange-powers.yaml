name: Commune with Strange Powers
type: move
img: systems/primrose/icons/candle-skull.svg
sort: 800
system:
  kind: basic
  stat: queer
  target: optional
  trigger: When you pray, divine or work a rite, and listen.
  description: >-
    <p>Something is always willing to talk. On a hit you ask it one question, and the answer is honest.</p>
  outcomes:
    miss:
      text: Something answers. What it says is useless and terrible, and you need a while to recover.
    success:
      text: Ask one question, and get an honest answer.
      choices:
        - { by: self, prompt: What do you ask?, list: questions }
    overwhelming:
      text: Ask one question, get an honest answer, and turn it to your use.
      choices:
        - { by: self, prompt: What do you ask?, list: questions }
        - { by: self, prompt: How do you use it?, list: uses }
  lists:
    - id: questions
      options:
        - label: Where did I go wrong?
        - label: What trouble is on its way?
        - label: What here is not of this world?
        - label: How does she feel about me?
        - label: Am I safe?
    - id: uses
      options:
        - label: +1 forward to act on the answer
          effects: [{ type: forward, who: self, text: acting on a strange answer }]
        - label: A Bond on the person concerned
          effects: [{ type: bond, who: self, on: target }]
