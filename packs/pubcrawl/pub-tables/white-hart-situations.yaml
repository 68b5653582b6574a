name: "The White Hart: Situations"
img: systems/primrose/icons/stag-head.svg
description: >-
  <p><em>Ours:</em> what is going on inside. The first seven rows answer I to VII, and the rest are spares.</p>
formula: 1d10
rows:
  - name: Tonight’s speaker
    description: >-
      <p>She has not come, and one of you is standing nearest the fire. The poster says “Against Stairs: New
      Evidence”. The audience has its pencils out. Speak for a minute (Wands), and then the other players ask the
      questions.</p>
  - name: More of a comment
    description: >-
      <p>A man rose to ask a short question at teatime, and is still going. The rules forbid interrupting, but not
      accidents. The room has collected 22 gold for whoever can bring him to a question mark.</p>
  - name: Overdue
    description: >-
      <p>Doctor Verso knows one of you by her ears: her grandmother borrowed “Know Your Newts” sixty years ago. The
      fine is 219 gold. She will waive it for any book that the library lacks, and you have until the next bell to
      write one.</p>
  - name: Lost in the fondue
    description: >-
      <p>A scholar has dropped the only copy of her life’s work in the great pot, and by house rules whoever loses
      something in the cheese must go in after it. She cannot swim. There is a rope, and a very long fork
      (Swords).</p> <p>GM: It comes out with corrections.</p>
  - name: A primary source
    description: >-
      <p>The Doctors Lacey have discovered that you have actually been in a dungeon. One holds that goblins are a
      metaphor, and the other that they are a kind of weather. Each offers 10 gold for your testimony, and each has
      brought a second with a cudgel.</p>
  - name: Gudrun’s last book
    description: >-
      <p>She has brought back all but one, and cannot finish it: she is afraid that the horse dies. She asks you to
      read the end and break it to her. She has her axe with her. The horse dies.</p>
  - name: Shh
    description: >-
      <p>One of you laughed, and the old library’s ghost has taken her voice and shelved it. She can have it back if
      the others work out what it would be filed under (Cups). Her player may only mime.</p>
  - name: The viva
    description: >-
      <p>By sitting in that chair, one of you has presented herself for a doctorate. Three examiners want to know her
      contribution to knowledge. If she passes (Cups), she gets a hat and may prescribe. If she fails, she must stay
      and teach.</p>
  - name: The second reviewer
    description: >-
      <p>Another rejection has appeared on the mantelpiece, greasy and unsigned, and Professor Umber has drawn a paper
      knife. He will pay 40 gold for the reviewer’s name, and until he has it he suspects whoever last used a long
      word.</p> <p>GM: The grease leads to the pot.</p>
  - name: Bookworm
    description: >-
      <p>It is four feet long, has eaten the whole of Military History, and is digging in behind the atlases. Doctor
      Verso wants it out with no noise and no harm to the stock. It is open to terms, and could be lured with a
      sequel.</p>
