name: "NPCs: Wants"
img: systems/primrose/icons/open-treasure-chest.svg
description: |
  <p>What an NPC might ask of the guild. From Ace to King, 1 to 14 are Swords, 15 to 28 Pentacles, 29 to 42 Cups and 43 to 56 Wands.</p>
  <p>Import this table and edit your copy, and @UUID[tarot-rulebook/rules/divination]{the cards} read that instead.</p>
formula: 1d56
rows:
  - name: One fair fight with the person who taught them
  - name: Someone else to make a terrible decision for them
  - name: A bundle of love letters back, unread
  - name: A night's sleep with somebody standing guard
  - name: To see a rival laughed at in public
  - name: Passage out of the City, with no questions
  - name: To put something back before it is missed
  - name: To be released from an oath, on a technicality
  - name: To learn what is knocking beneath the cellar
  - name: A decent burial for eleven comrades, still below
  - name: Proof that the neighbour is not what they seem
  - name: A place in the front rank of the next expedition
  - name: The name of whoever gave the order
  - name: A fugitive brought back alive
  - name: Ten gold by nightfall
  - name: To keep two creditors from ever meeting
  - name: A rubbing of the mason's mark on the deepest arch
  - name: A lock that nobody can open
  - name: To be let back into the temple
  - name: To give away a fortune without being found out
  - name: Soil from the Underworld, for a very odd seedling
  - name: An apprentice who will last the month
  - name: A live specimen, of anything, for the menagerie
  - name: An heir, and almost anyone will do
  - name: The missing last page of a book
  - name: To finish a delivery that is nine years late
  - name: A mushroom that grows only on dead kings
  - name: To own the whole street
  - name: A flask from a spring that makes one forget
  - name: A go-between for a most unsuitable courtship
  - name: To get three old friends to one table again
  - name: To be surprised, just once
  - name: Forgiveness from someone who has died
  - name: To find the house where they were born, which has sunk
  - name: To know which of two memories is the true one
  - name: Someone to take over the shop, today
  - name: To taste a creature that nobody has eaten yet
  - name: A runaway child told that all is forgiven
  - name: An escort to an appointment made in a dream
  - name: A deed worth a ballad, at no personal risk
  - name: To stop a thing that they have foreseen
  - name: Peace between two gangs, before the wedding
  - name: A flame carried up from below, still burning
  - name: To have a tunnel named after them
  - name: News of a ship that sailed into a cave
  - name: A guest of honour, to replace one who was eaten
  - name: Five stout friends for a quarrel on Thursday
  - name: A trophy to match the story that they have been telling
  - name: To hold on to a worthless patch of ground
  - name: A message to overtake the one that they sent yesterday
  - name: To retire, after one last small job
  - name: Somebody to carry it for a while
  - name: A volunteer for an experiment that is nearly safe
  - name: To go back for the one they left behind
  - name: A familiar coaxed home from the second level
  - name: Their throne back, or at least the chair
