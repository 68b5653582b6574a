name: Endure Pain
type: move
img: systems/primrose/icons/crown-of-thorns.svg
sort: 200
system:
  kind: basic
  stat: hard
  trigger: When something awful happens and you have to bear it.
  description: >-
    <p>Teeth, hunger, a night on wet stone, a face you hoped never to see again. The GM says how much Hurt is at stake,
    and what causes it.</p>
    <p>When it happens to all of you, one of you leads and rolls, and the outcome reaches everyone.</p>
    <p><em>Ruling:</em> Hurt that you accept for Experience is a price, and nothing reduces it.</p>
  outcomes:
    miss:
      text: It gets through. Everyone who faced it takes the Hurt.
      setsStake: true
      effects:
        - { type: hurt, who: party, stake: true }
    success:
      text: You can shut it out. Or you can let it in, and learn from it.
      setsStake: true
      choices:
        - { by: party, prompt: Do you let it in?, list: pain }
    overwhelming:
      text: You come through unmarked and harder. Everyone who faced it gains 1 Experience.
      effects:
        - { type: experience, who: party }
  lists:
    - id: pain
      options:
        - label: Shut it out
        - label: Take the Hurt for 1 Experience
          effects:
            - { type: experience, who: chooser }
            - { type: hurt, who: chooser, stake: true, price: true }
