/** The way to the members' page, which leads back here once this browser is admitted. */

const MEMBERS_PAGE = "#/members";

let hasAsked = false;

/** @param {boolean} isNeeded Whether the screen cannot open without the server. */
export function askForInvitation(isNeeded = false) {
  if (location.hash.startsWith(MEMBERS_PAGE)) return;
  // The pad goes on trying to send a result, and must stay open for one who has no link to hand.
  if (hasAsked && !isNeeded && location.hash.startsWith("#/pad")) return;
  hasAsked = true;
  location.replace(`${MEMBERS_PAGE}/to${location.hash.slice(1) || "/"}`);
}
