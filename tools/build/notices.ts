export const NOTICES_FILE = "THIRD-PARTY-NOTICES.md";

/** The credit and licence of one bundled work. */
export interface Notice {
  title: string;
  licence: string;
  text: string;
}

export function formatNotices(notices: Notice[]): string {
  const sections = notices.map(({ title, licence, text }) => `## ${title} (${licence})\n\n${text.trim()}\n`);
  return ["# Third-party notices\n\nPrimrose bundles these works, each under its own licence.\n", ...sections].join(
    "\n",
  );
}
