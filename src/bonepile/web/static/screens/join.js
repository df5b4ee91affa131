/** Joining a table by its short code. */

import { request } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { go, h } from "../lib/dom.js";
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
  const join = async () =>
    go(`/t/${(await request("GET", `codes/${input.value.replace(/\W/g, "") || "-"}`)).id}`);
  const fields = form(t("join"), join, field(t("code"), input, t("code-help")));
  return { element: page(t("join-with-code"), fields) };
}
