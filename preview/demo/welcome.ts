import { OWNERSHIP } from "../shared/permissions.ts";
import { WELCOME_JOURNAL, type Source } from "../shared/world.ts";

/** Each is a content link, less its label. */
interface Links {
  actor: (slug: string) => string;
  guide: string;
  handouts: string;
}

const ABOUT = `<p>This world is <em>The Iron Door</em>, Primrose’s starter adventure, with all three games switched on.
You cannot break it: each step has an <strong>Undo</strong> on its card, and a GM can reset the whole world.</p>`;

const AGAIN = "<p>This page stays in the <strong>Journal</strong> panel.</p>";

function forTheGM({ actor, guide }: Links): string {
  return `${ABOUT}
<p><strong>Keep this tab open,</strong> and take a player’s seat in another. Cards, voyages and the clock need a GM.</p>
<ol>
<li><strong>Run the adventure.</strong> Open ${guide}{the GM’s guide}, look at its map, and read a room. Each says how to run it in each game.</li>
<li><strong>Sail.</strong> Open ${actor("primrose")}{The Primrose}, and press the button that sails the watch. Then undo it.</li>
<li><strong>Explore.</strong> Open ${actor("lamplighters")}{The Lamplighters}, and press <strong>Explore for a turn</strong> until something comes.</li>
<li><strong>Fight.</strong> Target Wren in the list of tokens, open the Winged Eye’s token, and click its attack.</li>
<li><strong>Draw cards.</strong> Under <strong>Tarot</strong> on the bar are a Challenge, the crawl and a pubcrawl.</li>
<li><strong>Change the cast.</strong> Press <strong>Hand out characters</strong> on the bar (a figure with an arrow). Eight more are waiting.</li>
</ol>${AGAIN}`;
}

function forPlayers({ actor, handouts }: Links): string {
  return `${ABOUT}
<p><strong>Take the Gamemaster’s seat in another tab,</strong> or whatever touches someone else will wait for her.</p>
<table><thead><tr><th scope="col">Seat</th><th scope="col">Plays</th><th scope="col">Try</th></tr></thead><tbody>
<tr><td>Player One</td><td>${actor("sable")}{Sable}, a Banshee</td><td>Target Captain Rook in the list of tokens, click <strong>Flirt</strong>, and follow the card</td></tr>
<tr><td>Player Two</td><td>${actor("wren")}{Wren}, a thief</td><td>Target the Winged Eye, and click her <strong>Sword</strong>. Then look at her Gear</td></tr>
<tr><td>Player Three</td><td>${actor("licinius")}{Licinius}, an adventurer</td><td>Click <strong>Cups</strong> for a Test of Fate, and push it if it fails</td></tr>
<tr><td>Player Four</td><td>${actor("isolde")}{Isolde}, an Amazon</td><td>Target the Toll Bandit, and click <strong>Lash Out</strong></td></tr>
</tbody></table>
<p>Then read ${handouts}{where you come in}, or make a character of your own from the bar.</p>${AGAIN}`;
}

/** A reader opens at the first page that she may see, so the GM's comes first. */
export function welcomeJournal(links: Links): Source {
  const page = (_id: string, name: string, content: string, level: number, sort: number): Source => ({
    _id,
    name,
    sort,
    text: { content },
    ownership: { default: level },
  });
  return {
    _id: WELCOME_JOURNAL,
    name: "What to try",
    ownership: { default: OWNERSHIP.OBSERVER },
    pages: [
      page("pageForTheGM0000", "As the GM", forTheGM(links), OWNERSHIP.NONE, 1),
      page("pageForPlayers00", "As a player", forPlayers(links), OWNERSHIP.INHERIT, 2),
    ],
  };
}
