/** An analysed position's ways in and out: its link, and its record. */

/** @import {Analysis} from "../analysis.js" */
import { catalog, explain, Refusal, request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { div, fill, go, h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { t } from "../../lib/words.js";
import { download } from "../../parts/download.js";
import { copyFrom, notSharedWarning, shareButton } from "../../parts/sharing.js";

const LARGEST_RECORD = 1_000_000;

/** @param {Analysis} analysis */
export async function openSharing({ record, position }) {
  const [{ shared }, { url: home }] = await Promise.all([
    catalog(),
    request("POST", "links", { body: { fragment: "/" } }),
  ]).catch(() => [{ shared: true }, { url: location.href }]);
  // On a home network, others reach this computer by another name than its owner does.
  const url = new URL(location.hash, home).href;
  const address = h("input", { type: "text", readonly: true, value: url, "aria-label": t("link") });
  const text = h(
    "textarea",
    { class: "record-text", readonly: true, rows: 6, "aria-label": t("analysis-record") },
    record,
  );
  const save = () => download(`${position.game}-position.bones`, record);
  openSheet(
    t("analysis-share"),
    !shared && notSharedWarning(),
    h("p", { class: "help" }, t("analysis-link-help")),
    address,
    div(
      "buttons",
      button(t("copy-link"), () => copyFrom(address, t("copied")), { icon: "link", primary: true }),
      shareButton({ url }),
    ),
    h("h3", {}, t("analysis-record")),
    text,
    div(
      "buttons",
      button(t("analysis-copy-record"), () => copyFrom(text, t("analysis-record-copied"))),
      button(t("download"), save, { icon: "download" }),
    ),
  );
}

/** Opens the position of a record that is pasted, or chosen as a file. */
export function askForRecord() {
  const problem = h("p", { class: "problem", role: "alert" });
  const typing = { class: "record-text", rows: 9, spellcheck: "false", autocapitalize: "off" };
  const text = h("textarea", { ...typing, "aria-label": t("analysis-record") });
  /** @param {Blob | undefined} record */
  async function analyse(record) {
    if (!record) return;
    fill(problem);
    try {
      if (record.size > LARGEST_RECORD) throw new Refusal({ code: "file_too_large" });
      go(`/analyse/${(await request("POST", "analysis/record", { body: record })).code}`);
    } catch (error) {
      // The advice to mend a file would be untrue of pasted text.
      const isFault = error instanceof Refusal && error.code === "bad_record";
      fill(problem, isFault ? t("analysis-bad-record", error.words.values) : explain(error));
    }
  }
  const chooser = h("input", { type: "file", hidden: true });
  chooser.onchange = async () => {
    await analyse(chooser.files?.[0]);
    chooser.value = "";
  };
  openSheet(
    t("analysis-open-record"),
    h("p", { class: "help" }, t("analysis-record-help")),
    text,
    problem,
    div(
      "buttons",
      button(t("analysis-choose-file"), () => chooser.click(), { icon: "open" }),
      button(t("analysis-read-text"), () => analyse(new Blob([text.value])), { primary: true }),
      chooser,
    ),
  );
}
