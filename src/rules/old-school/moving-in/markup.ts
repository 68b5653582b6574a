import { asInertHtml } from "../../common/inert-text.ts";

/** What goes into notes and descriptions. */

const KEPT_TAGS = new Set(
  "p br hr b i u s em strong sub sup ul ol li h1 h2 h3 h4 h5 h6 blockquote table thead tbody tr th td section".split(
    " ",
  ),
);
const CODE_TAGS = new Set(["script", "style"]);
const TAG = /<(\/?)([a-z][a-z\d-]*)(?![a-z\d-])([^<>]*)>|[^<]+|</gi;
const LINK = /@\w{1,20}\[[^[\]]{0,300}\](?:\{([^{}]{0,200})\})?/g;

export function paragraphs(lines: string[]): string {
  return lines.map((line) => `<p>${asInertHtml(line)}</p>`).join("");
}

/** A link into another world or module would be dead here, so only its label stays. */
export function withoutLinks(text: string): string {
  return text.replace(LINK, "$1");
}

function plainTag(slash: string, name: string, attributes: string): string {
  if (name === "div") return slash ? "" : "<p>";
  if (!KEPT_TAGS.has(name)) return "";
  // What a GM had hidden stays hidden.
  return !slash && name === "section" && /\bsecret\b/.test(attributes)
    ? '<section class="secret">'
    : `<${slash}${name}>`;
}

/** Writes the HTML anew from its words and its plain tags. No attribute is copied, so nothing in it runs or is fetched. */
export function rebuilt(html: string): string {
  let [result, isCode] = ["", false];
  for (const [piece, slash = "", tag, attributes = ""] of withoutLinks(html).matchAll(TAG)) {
    const name = tag?.toLowerCase();
    if (name && CODE_TAGS.has(name)) isCode = !slash;
    else if (isCode) continue;
    else result += name ? plainTag(slash, name, attributes) : piece.replace("<", "&lt;").replaceAll(">", "&gt;");
  }
  const text = result.trim();
  return !text || text.startsWith("<") ? text : `<p>${text}</p>`;
}

/** For searching only. */
export function wordsIn(html: string): string {
  return rebuilt(html)
    .replace(/<[^<>]*>|\[\[\/\w+|[[\]]|&nbsp;/g, " ")
    .replace(/\s+/g, " ");
}
