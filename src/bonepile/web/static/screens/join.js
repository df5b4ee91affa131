/** Joining a table, a tournament or a class by its short code. */

import { addressOf } from "../connection/tournament.js";
import { explain, request } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { go, h } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { t } from "../lib/words.js";
import { page } from "../parts/page.js";

export async function open(code = "") {
  const input = h("input", {
    type: "text",
    class: "code",
    value: code,
    required: true,
    maxlength: 16,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @returns {Promise<void>} */
  const join = () =>
    request("GET", `codes/${input.value.replace(/\W/g, "") || "-"}`).then(
      ({ id, kind = "table" }) => go(kind === "table" ? `/t/${id}` : addressOf({ id, kind })),
      (error) => toast(explain(error), fields),
    );
  const fields = form(t("join"), join, field(t("code"), input, t("code-help")));
  return { element: page(t("join-with-code"), fields) };
}
