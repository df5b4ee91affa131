/**
 * The page of a server for members. `/KEY` is the invitation link itself, and `/to/PATH` is where
 * a visitor is sent who was refused on the way to PATH.
 */

/** @import {Screen} from "../types.js" */
import { explain, isRefusal, Refusal, request } from "../lib/api.js";
import { field, form, link } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { clearToasts, toast } from "../lib/notices.js";
import { recall, remember } from "../lib/storage.js";
import { loadStyles } from "../lib/styles.js";
import { changeLanguage, language, languages, loadWords, t } from "../lib/words.js";
import { tileElement } from "../pieces/tile.js";

const DESTINATION = "members.destination";
/** Long enough to ask someone for the link, which then opens in another tab. */
const DESTINATION_LASTS = 3_600_000;

/** @returns {Promise<Screen>} */
export async function open(rest = "") {
  await Promise.all([loadWords("members"), loadStyles(["members"])]);
  const address = location.hash;
  const wanted = /^\/to(\/.*)$/.exec(rest)?.[1];
  const isHeaded = !!wanted && wanted !== "/";
  if (isHeaded) remember(DESTINATION, { path: wanted, time: Date.now() });
  let hasEntered = false;
  /** @param {string} invitation The link, or only its key. */
  const enter = async (invitation) => {
    const { members_only } = await request("POST", "members", { body: { invitation } });
    if (!(await isAdmitted())) throw new Refusal({ code: "members_only-cookies" });
    hasEntered = members_only;
  };
  const goOn = () => {
    if (location.hash !== address) return; // they have gone elsewhere meanwhile
    const path = isHeaded ? wanted : keptDestination();
    remember(DESTINATION, null);
    location.replace(`#${path}`); // which also takes the key out of the tab's history
    if (hasEntered && path === "/") toast(t("members-welcome"));
  };
  let problem = "";
  try {
    if (!wanted && rest.length > 1) await enter(rest.slice(1));
  } catch (error) {
    if (isRefusal(error, "offline")) throw error;
    problem = explain(error);
  }
  if (await isAdmitted()) {
    goOn();
    return { element: div("page") };
  }
  clearToasts();
  const closed = new AbortController();
  const lookAgain = async () => (await isAdmitted().catch(() => false)) && goOn();
  document.addEventListener("visibilitychange", lookAgain, { signal: closed.signal });
  const element = invitationForm(problem, isHeaded, (text) => enter(text).then(goOn));
  return { element, close: () => closed.abort() };
}

async function isAdmitted() {
  try {
    await request("GET", "members");
    return true;
  } catch (error) {
    if (isRefusal(error, "members_only")) return false;
    throw error;
  }
}

function keptDestination() {
  const { path, time } = recall(DESTINATION, { path: "/", time: 0 });
  return Date.now() - time < DESTINATION_LASTS ? path : "/";
}

/**
 * @param {string} problem @param {boolean} isHeaded Whether a link to some page led here.
 * @param {(invitation: string) => Promise<void>} enter
 */
function invitationForm(problem, isHeaded, enter) {
  const input = h("input", {
    type: "text",
    inputmode: "url",
    required: true,
    maxlength: 1000,
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const fault = h("p", { class: "problem", role: "alert", hidden: !problem }, problem);
  const submit = async () => {
    fault.hidden = true;
    try {
      await enter(input.value);
    } catch (error) {
      Object.assign(fault, { textContent: explain(error), hidden: false });
      input.select();
    }
  };
  const otherLanguages = Object.entries(languages)
    .filter(([lang]) => lang !== language)
    .map(([lang, name]) => link(name, () => changeLanguage(lang), { lang }));
  return div(
    "page members",
    h("header", {}, h("b", {}, "Bonepile"), otherLanguages),
    h("div", { class: "members-tile", "aria-hidden": "true" }, tileElement("6-6")),
    h("h1", { tabindex: -1 }, t("members-title")),
    h("p", {}, t("members-how"), isHeaded && ` ${t("members-then")}`),
    form(t("members-enter"), submit, field(t("members-link"), input), fault),
    h("p", { class: "help" }, t("members-again")),
    h("p", {}, link(t("members-pad"), "#/pad")),
  );
}
