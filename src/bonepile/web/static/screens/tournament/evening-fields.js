/** The fields for how a tournament's evening runs: its rounds, their time, and who may join. */

/** @import {FormPart} from "../../types.js" */
/** @import {Settings} from "./settings.js" */
import { field, select, toggle } from "../../lib/controls.js";
import { div, h, range } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { numberedLevel, offeredLevels } from "../../parts/levels.js";

const MOST_ROUNDS = 12;
const MINUTES = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
const CLOCKS = [15, 30, 60, 120];

/**
 * @param {Settings} settings @param {(changes: Partial<Settings>) => void} set @param {string[]} levels
 * @param {{rounds: number} | null} existing @returns {FormPart}
 */
export function eveningFields(settings, set, levels, existing) {
  /** @param {"planned_rounds" | "minutes" | "clock"} key @param {string} none @param {number[]} values @param {(count: number) => string} nameOf */
  function amount(key, none, values, nameOf) {
    const all = [...new Set([...values, settings[key] ?? values[0]])].sort((a, b) => a - b);
    /** @type {[number | null, string][]} */
    const choices = all.map((count) => [count, nameOf(count)]);
    return select([[null, none], ...choices], settings[key], (value) => set({ [key]: value }));
  }
  const counts = range(MOST_ROUNDS).map((n) => n + Math.max(1, existing?.rounds ?? 0));
  const rounds = field(
    t("host-rounds"),
    amount("planned_rounds", t("host-rounds-open"), counts, String),
    t("host-rounds-help"),
  );
  const minutes = field(
    t("host-minutes"),
    amount("minutes", t("host-no-limit"), MINUTES, (count) => t("host-minutes-count", { count })),
    t(existing?.rounds ? "host-minutes-later" : "host-minutes-help"),
  );
  const clock = field(
    t("setup-clock"),
    amount("clock", t("off"), CLOCKS, (count) => t("seconds", { count })),
    t("setup-clock-help"),
  );
  const duplicate = field(
    t("night-duplicate"),
    toggle(settings.duplicate, (duplicate) => set({ duplicate })),
    t("host-duplicate-help"),
  );
  /** @type {[string, string][]} */
  const bots = offeredLevels(levels, settings.bot).map((level) => [
    level,
    t("setup-bot", { level: numberedLevel(level) }),
  ]);
  const byes = field(
    t("host-byes"),
    select(
      [["", t("host-byes-win")], ...bots],
      settings.byes === "bot" ? settings.bot : "",
      (bot) => set(bot ? { byes: "bot", bot } : { byes: "win" }),
    ),
    t("host-byes-help"),
  );
  const open = field(
    t("host-open"),
    toggle(settings.open, (open) => set({ open })),
    t("host-open-help"),
  );
  function update() {
    rounds.hidden = settings.format === "round-robin";
    for (const each of [clock, byes]) each.hidden = !settings.online;
    duplicate.hidden = !settings.online || !!existing?.rounds;
  }
  return {
    element: div(
      "stack",
      h("h2", {}, t("host-evening")),
      rounds,
      minutes,
      byes,
      duplicate,
      clock,
      existing && open,
    ),
    update,
  };
}
