/** Joining a table by its short code. */

import { request } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { go, h } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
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
  const join = attempt(async () => {
    go(`/t/${(await request("GET", `codes/${input.value.replace(/\W/g, "") || "-"}`)).id}`);
  });
  const submit = h("button", { class: "button primary" }, t("join"));
  const form = h(
    "form",
    { class: "stack", onsubmit: join },
    field(t("code"), input, t("code-help")),
    submit,
  );
  return { element: page(t("join-with-code"), form) };
}
