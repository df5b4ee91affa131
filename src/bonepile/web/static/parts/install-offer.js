/** The part of the settings about the app on this device. */

import { button } from "../lib/controls.js";
import { div, h } from "../lib/dom.js";
import { canInstall, install, installsFromShareMenu, isSavedOnDevice } from "../lib/install.js";
import { t } from "../lib/words.js";

export function installOffer() {
  if (!isSavedOnDevice()) return null;
  const installing = button(t("app-install"), start, { icon: "download" });
  const advice = [t("app-saved"), installsFromShareMenu() ? t("app-install-by-sharing") : ""];

  async function start() {
    await install();
    installing.closest("dialog")?.close();
  }

  return div("stack", canInstall() && installing, h("small", {}, advice.join(" ")));
}
