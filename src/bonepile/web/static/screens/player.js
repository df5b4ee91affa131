/** The player's own page: their name and face, their ratings, their devices and their data. */

/** @import {Me} from "../parts/me.js" */
import { GAMES } from "../games/index.js";
import { request } from "../lib/api.js";
import { button, field, nameInput } from "../lib/controls.js";
import { div, fill, go, h, span } from "../lib/dom.js";
import { attempt, toast } from "../lib/notices.js";
import { confirmed, openSheet } from "../lib/sheet.js";
import { forgetAllBut } from "../lib/storage.js";
import { loadStyles } from "../lib/styles.js";
import { loadWords, t } from "../lib/words.js";
import { download } from "../parts/download.js";
import { sharedLinkCard } from "../parts/invitation.js";
import { askAboutMe, changeMe, loadMe, ratingText } from "../parts/me.js";
import { page } from "../parts/page.js";
import { facePicker } from "./face-picker.js";
import { linkPage } from "./player-link.js";

const LOOK_EVERY = 2000;

/** @param {string} [secret] Of a private link. */
export async function open(secret) {
  await Promise.all([loadWords("player"), loadStyles(["player", "lobby"])]);
  if (secret) return { element: await linkPage(secret) };
  const me = await loadMe();
  const sections = [nameForm(me), facePicker(me.face), ratings(me), devices(me), data()];
  return { element: page(t("me-title"), sections) };
}

/** @param {string} text */
const help = (text) => h("p", { class: "help" }, text);

/** @param {string} title @param {...import("../lib/dom.js").Child} content */
const section = (title, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, title), content);

/** Leaving the field saves it, as Enter does. @param {Me} me */
function nameForm(me) {
  let saved = me.name;
  const input = nameInput(saved, () => {}, { autocomplete: "given-name" });
  const save = attempt(async () => {
    const name = input.value.trim();
    if (name === saved) return;
    saved = (await changeMe({ name })).name;
    toast(t("me-name-saved"));
  });
  input.addEventListener("change", save);
  return h("form", { onsubmit: save }, field(t("your-name"), input, t("me-name-help")));
}

/** @param {Me} me */
function ratings({ ratings }) {
  const rows = Object.keys(GAMES)
    .filter((game) => game in ratings)
    .map((game) =>
      h(
        "li",
        {},
        h(
          "a",
          { href: `#/progress/${game}` },
          span("", t(`${game}-name`), h("small", {}, t("me-matches", ratings[game]))),
          h("b", {}, ratingText(ratings[game])),
        ),
      ),
    );
  const rules = ["matches", "loss", "week", "not", "scale"].map((rule) =>
    h("li", {}, t(`me-counts-${rule}`)),
  );
  return section(
    t("me-ratings"),
    rows.length ? h("ul", { class: "ratings" }, rows) : help(t("me-no-rating")),
    Object.values(ratings).some(({ provisional }) => provisional) && help(t("me-provisional")),
    h("details", { class: "counts" }, h("summary", {}, t("me-counts")), h("ul", {}, rules)),
  );
}

/** @param {Me} first */
function devices(first) {
  const count = h("p", { role: "status" });
  let me = first;
  const show = (/** @type {Me} */ now) => {
    me = now;
    fill(count, t("me-device-count", { count: Math.max(1, me.devices) }));
    signOut.hidden = !me.other_devices;
  };
  const signOut = button(t("me-sign-out"), async () => {
    const hasComputer = me.devices > me.other_devices + 1;
    const detail = t("me-sign-out-help", { computer: hasComputer });
    if (!(await confirmed(t("me-sign-out-question"), detail, t("me-sign-out-yes")))) return;
    show(await askAboutMe("DELETE", "/devices"));
    add.focus();
  });
  const add = button(t("me-add-device"), () => openLink(me, show), { icon: "device" });
  show(me);
  return section(t("me-devices"), count, help(t("me-devices-help")), add, signOut);
}

/** It closes by itself once the other device has come, or the link has expired. @param {Me} me @param {(me: Me) => void} show */
async function openLink(me, show) {
  const { secret, seconds } = await askAboutMe("POST", "/link");
  const how = h("p", {}, t("me-link-help", { minutes: seconds / 60 }));
  const sheet = openSheet(t("me-add-device"), how, await sharedLinkCard(`/me/link/${secret}`));
  const watching = setInterval(async () => {
    const now = await loadMe().catch(() => me);
    if (now.devices <= Math.max(1, me.devices) || !sheet.open) return;
    sheet.close();
    show(now);
    toast(t("me-device-added"));
  }, LOOK_EVERY);
  const expiring = setTimeout(() => {
    sheet.close();
    toast(t("me-link-expired"));
  }, 1000 * seconds);
  sheet.addEventListener("close", () => {
    clearInterval(watching);
    clearTimeout(expiring);
  });
}

function data() {
  const exportAll = async () => {
    const all = await request("GET", "me/export", { seconds: 300 });
    download("bonepile-player.json", JSON.stringify(all, null, 1));
    if (!all.complete) toast(t("me-export-partial"));
  };
  const erase = async () => {
    if (!(await confirmed(t("me-erase-question"), t("me-erase-help"), t("me-erase-yes")))) return;
    await askAboutMe("DELETE");
    forgetAllBut("settings");
    go("/");
    toast(t("me-erased"));
  };
  return section(
    t("me-data"),
    help(t("me-data-help")),
    div(
      "buttons",
      button(t("me-export"), exportAll, { icon: "download" }),
      button(t("me-erase"), erase, { icon: "delete" }),
    ),
  );
}
