/** Which ownership Primrose gives and takes back. It takes back only what it gave, and yields to the GM's hand. */

export const OWNER = 3;

/** By user. A user who is missing has the actor's default. */
export type Levels = Partial<Record<string, number>>;

export type Grant = {
  user: string;
  /** Her own level before, if she had one. */
  was?: number;
  isLoan: boolean;
  /** The GM has since set her level by hand, and it is no longer ours to change. */
  isOverruled: boolean;
};

/** Who should be able to play a character, beyond those to whom the GM gave her. */
export interface Claims {
  borrower: string;
  /** Her patron's players. Nothing if the patron was deleted, which takes her from nobody. */
  patrons: string[] | undefined;
}

/** The grants that should stand, and the levels to change for that. `null` removes a user's own level. */
export function reconcile(
  levels: Levels,
  granted: readonly Grant[],
  { borrower, patrons }: Claims,
): { grants: Grant[]; changes: Record<string, number | null> } {
  const players = patrons ?? granted.filter(({ isLoan }) => !isLoan).map(({ user }) => user);
  const wanted = new Set([borrower, ...players].filter(Boolean));
  const grants: Grant[] = [];
  const changes: Record<string, number | null> = {};
  for (const { user, was, ...grant } of granted) {
    const isOverruled = grant.isOverruled || levels[user] !== OWNER;
    if (wanted.delete(user)) grants.push({ user, was, isLoan: user === borrower, isOverruled });
    else if (!isOverruled) changes[user] = was ?? null;
  }
  for (const user of wanted) {
    if ((levels[user] ?? levels.default) === OWNER) continue;
    grants.push({ user, was: levels[user], isLoan: user === borrower, isOverruled: false });
    changes[user] = OWNER;
  }
  return { grants, changes };
}
