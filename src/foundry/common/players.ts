/** Someone whose role is None cannot log in. */
export function players(): User.Stored[] {
  return game.users.filter(({ isGM, role }) => !isGM && role !== CONST.USER_ROLES.NONE);
}
