name: Maelstrom Salvage
img: systems/primrose/icons/sinking-ship.svg
description: >-
  <p><em>Ours:</em> what the crew hook out of the wreckage, one row for every die that the helm rolls. The high faces
  that drag a vessel down also bring up the best. A row that names a sea good stows it.</p>
formula: 1d20
rows:
  - name: A left boot
    description: >-
      <p>Good leather, laced to the top and tied in a double bow. It is heavier than a boot ought to be, and nobody
      cares to look inside.</p>
  - name: A bottle with a message
    description: >-
      <p>The note says, “Third time round. Have just passed the bottle I sent yesterday.”</p>
  - name: A ship’s cat on a hatch cover
    description: >-
      <p>She is dry, fat and in no hurry, and has plainly been going round for years. She steps aboard as though the
      ship were late.</p>
  - name: Half a chart
    description: >-
      <p>It shows this very sea, with a confident dotted line straight through the middle. The other half, with the end
      of the line, has been bitten off.</p>
  - name: A name board
    description: >-
      <p>The gilt letters spell the name of your own vessel. The paint is a shade that she has never worn, though
      someone suggested it only last week.</p>
  - name: A sound topmast
    document: sea-goods/salvaged-spar
    description: >-
      <p>Forty feet of good pine, with a row of notches where somebody counted the turns. They stop at sixty-one.</p>
  - name: A keg of dry powder
    document: sea-goods/salvaged-powder
    description: >-
      <p>The gunner sealed it in wax, wrapped it in her own oilskin and lashed it to the only cork jacket aboard. It is
      perfectly dry.</p>
  - name: A wheel of drowned cheese
    document: sea-goods/salvaged-cheese
    description: >-
      <p>The sea has turned it every hour for eleven years, which is more than any dairy could afford. It rings when it
      is knocked.</p>
  - name: A bolt of red sailcloth
    document: sea-goods/salvaged-sailcloth
    description: >-
      <p>It was meant to be hoisted on the way home, if the news was good. It is still in the maker’s string.</p>
  - name: A cask of admiral’s brandy
    document: sea-goods/salvaged-brandy
    description: >-
      <p>The stencil says that it contains one admiral, for burial ashore. It proves to hold only brandy, and a very
      fine hat.</p>
  - name: A ship’s bell
    document: sea-goods/salvaged-bell
    description: >-
      <p>Green bronze, the size of a bucket. It still strikes the hours of its own ship, and far below something answers
      them.</p>
  - name: A surgeon’s case
    document: sea-goods/salvaged-instruments
    description: >-
      <p>Twelve silver blades in blue velvet, and a thirteenth, shaped for an organ that no one aboard believes she
      has.</p>
  - name: A chest of long pepper
    document: sea-goods/salvaged-pepper
    description: >-
      <p>Lined with lead, and as fierce as the day it was packed. The gulls that were riding on it are all weeping.</p>
  - name: A gilded figurehead
    document: sea-goods/salvaged-figurehead
    description: >-
      <p>She was carved with one arm pointing bravely ahead. The grain shows that both hands have since moved, a little
      each year, to cover her eyes.</p>
  - name: An astrolabe for another sky
    document: sea-goods/salvaged-astrolabe
    description: >-
      <p>Electrum, and exquisitely made. It allows for three moons, and one of its pointers follows something that is
      passing under the keel.</p>
  - name: A drowned bride’s trousseau
    document: sea-goods/salvaged-silks
    description: >-
      <p>Nine gowns of sea silk in a camphor trunk. Sewn into every hem are a gold piece, a small file, and the same
      woman’s address.</p>
  - name: A fleet’s pay chest
    document: sea-goods/salvaged-paychest
    description: >-
      <p>It floats on a raft of forty oars, tied with forty belts. Every purse inside is labelled, and on the lid is
      written, “For our mothers, if you would be so kind.”</p>
  - name: The reliquary of a pilot saint
    document: sea-goods/salvaged-reliquary
    description: >-
      <p>A finger bone hangs on a hair in a globe of rock crystal and rubies. It has pointed to the nearest safe harbour
      all along, and it is trembling with the effort.</p>
  - name: The crown of a sunken country
    document: sea-goods/salvaged-crown
    description: >-
      <p>Red gold and black pearls, with a live limpet for the chief jewel. Whenever it is worn, all the fish in sight
      turn to face the wearer and wait.</p>
  - name: The still point
    document: sea-goods/maelstrom-heart
    description: >-
      <p>A sapphire as big as a fist, worn perfectly round at the very bottom of the whirlpool. Set it in a basin, and
      the water slowly begins to turn.</p>
