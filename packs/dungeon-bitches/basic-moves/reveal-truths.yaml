name: Reveal Truths
type: move
img: systems/primrose/icons/semi-closed-eye.svg
sort: 400
system:
  kind: basic
  stat: soft
  target: optional
  trigger: When you look closely at a place or a person.
  description: >-
    <p>On a hit you ask one question. The GM, or the player whom it concerns, answers it honestly.</p>
  outcomes:
    miss:
      text: You learn nothing, and your prying probably wakes a danger, ruins a clue or frightens someone away.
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
        - label: What is the worst danger here?
        - label: Which danger is hardest to see?
        - label: What are they hiding?
        - label: What do they secretly want?
        - label: What did the most harm here?
    - id: uses
      options:
        - label: +1 forward to act on the answer
          effects: [{ type: forward, who: self, text: acting on a truth revealed }]
        - label: A Bond on the person concerned
          effects: [{ type: bond, who: self, on: target }]
