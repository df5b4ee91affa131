/** The way to the members' page, which leads back here once this browser is admitted. */

export const MEMBERS_PAGE = "#/members";

export function askForInvitation() {
  if (location.hash.startsWith(MEMBERS_PAGE)) return;
  location.replace(`${MEMBERS_PAGE}/to${location.hash.slice(1) || "/"}`);
}
