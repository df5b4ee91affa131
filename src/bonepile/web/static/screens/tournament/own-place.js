/** The one thing that a visitor or an entrant needs to know now. */

/** @import {Tournament} from "../../connection/tournament.js" */
/** @import {OwnView, RoundTable} from "../../connection/tournament-types.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {FormPart} from "../../types.js" */
import { button, link } from "../../lib/controls.js";
import { div, h, refill } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { announce, toast } from "../../lib/notices.js";
import { t } from "../../lib/words.js";
import { openClaim } from "./claims.js";
import { joinForm } from "./joining.js";
import { keyCard } from "./links.js";
import { openReport } from "./results.js";
import { seatingPlan } from "./seating-plan.js";
import { sideRows } from "./side-rows.js";
import { entrantOf, memberName, namesAt, roundName, verdict } from "./wording.js";

/**
 * @typedef {object} Situation
 * @property {string} headline
 * @property {string} [above]
 * @property {string} [detail]
 * @property {() => Child[]} [content] Made again only when `shows` changes.
 * @property {unknown} [shows]
 */

/** @param {Tournament} tournament @param {HTMLElement | null} clock @returns {FormPart} */
export function ownPlace(tournament, clock) {
  const [above, headline, detail] = [h("p", { class: "above" }), h("h2", { tabindex: -1 }), h("p")];
  const [content, partner] = [div("stack"), div("stack partner-link")];
  const element = h(
    "section",
    { class: "notice own-place" },
    above,
    headline,
    detail,
    content,
    clock,
    partner,
  );
  /** @type {OwnView | null} */
  let before = null;
  function update() {
    const { me, hostToken } = tournament;
    if (before && !me) toast(t(before.claim ? "night-claim-ended" : "night-place-gone"));
    before = me;
    element.hidden = !me && !!hostToken;
    if (element.hidden) return;
    const now = me ? situationOf(tournament, me) : forVisitor(tournament);
    refill(above, now.above ?? "", () => now.above);
    refill(detail, now.detail ?? "", () => now.detail);
    refill(content, now.shows ?? "", () => now.content?.());
    const isFirst = !headline.textContent;
    if (refill(headline, now.headline, () => now.headline) && !isFirst) {
      for (const text of [now.headline, now.detail]) if (text) announce(text);
    }
    showPartnerLink(tournament, partner);
  }
  return { element, update };
}

/** @param {Tournament} tournament @returns {Situation} */
function forVisitor(tournament) {
  const { state } = tournament;
  const mayJoin = state.open && state.status !== "finished";
  const claim = link(t("night-claim"), () => openClaim(tournament));
  const shows = ["visitor", mayJoin, state.pairs, state.online];
  if (!mayJoin) {
    const isOver = state.status === "finished";
    const headline = isOver ? verdict(state) : t("night-closed");
    return {
      headline,
      detail: isOver ? "" : t("night-closed-help"),
      shows,
      content: () => [claim],
    };
  }
  return {
    headline: t(state.pairs ? "night-join-pair" : "night-join"),
    detail: state.rounds.length ? t("night-join-late") : "",
    shows,
    content: () => [joinForm(tournament), claim],
  };
}

/** @param {Tournament} tournament @param {OwnView} me @returns {Situation} */
function situationOf(tournament, me) {
  const { state } = tournament;
  if (me.claim) return claiming(tournament, me.claim.number);
  const name = me.name ?? "";
  const row = state.standings.find(({ entrant }) => entrant === me.entrant);
  const hasPlayed = !!row && row.wins + row.ties + row.losses + row.byes > 0;
  const place = hasPlayed
    ? t("night-your-place", { place: row.place, count: state.standings.length })
    : "";
  if (state.status === "finished") {
    const hasWon = hasPlayed && row.place === 1;
    const isAlone = state.standings[1]?.place !== 1;
    return {
      above: t("night-over"),
      headline: hasWon
        ? t(isAlone ? "night-you-won-all" : "night-you-share")
        : place || verdict(state),
      detail: hasPlayed && !hasWon ? verdict(state) : "",
      shows: hasWon,
      content: () => [hasWon && div("trophy", icon("trophy"))],
    };
  }
  const above = me.round ? `${roundName(state, me.round)} · ${name}` : "";
  if (me.table && !me.table.scores) {
    const playing = atTable(tournament, me, me.table);
    const isLast = me.status !== "playing";
    return {
      above,
      ...playing,
      ...(isLast && { detail: `${playing.detail} ${t("night-last-table")}` }),
    };
  }
  if (me.status === "withdrawn") {
    return { above: name, headline: t("night-withdrawn"), detail: t("night-withdrawn-help") };
  }
  if (me.status === "left") {
    const back = () => tournament.ask("PATCH", `/entrants/${me.entrant}`, { status: "playing" });
    return {
      above: name,
      headline: t(hasPlayed ? "night-stopped" : "night-left"),
      detail: t("night-left-help"),
      shows: "left",
      content: () => [button(t("night-here"), back, { primary: true })],
    };
  }
  const forTables = t(me.round === state.last_round ? "night-wait-last" : "night-wait-tables");
  // In a full room one's own view comes some seconds before the rest.
  const isInPlay = state.status === "playing" || (me.round ?? 0) > state.rounds.length;
  const waiting = isInPlay ? forTables : t("night-wait-host");
  if (me.table)
    return {
      above,
      detail: [place && `${place}.`, waiting].join(" "),
      ...afterMatch(tournament, me, me.table),
    };
  if (me.bye) {
    const byes = state.rounds.filter(({ byes }) => byes.includes(me.entrant ?? -1)).length;
    const isWin = state.format !== "round-robin" || byes < 2;
    return {
      above,
      headline: t("night-bye"),
      detail: [isWin ? t("night-bye-wins") : "", waiting].join(" "),
    };
  }
  const next = t(state.online ? "night-in-phones" : "night-in-tiles");
  return {
    headline: t("night-in", { name }),
    detail: me.round ? `${t("night-in-late")} ${next}` : next,
  };
}

/** @param {Tournament} tournament @param {number} number @returns {Situation} */
function claiming(tournament, number) {
  const takeBack = () => tournament.ask("DELETE", `/claims/${number}`, undefined, tournament.token);
  return {
    headline: t("night-claim-show"),
    detail: t(tournament.state.pairs ? "night-claim-wait-pair" : "night-claim-wait"),
    shows: ["claim", number],
    content: () => [h("p", { class: "claim-number" }, number), button(t("cancel"), takeBack)],
  };
}

/** @param {Tournament} tournament @param {OwnView} me @param {RoundTable & {seat: number}} table @returns {Situation} */
function atTable(tournament, me, table) {
  const { id, number, seat, sides } = table;
  const partners = sides.find((side) => side.includes(seat))?.filter((each) => each !== seat) ?? [];
  const rivals = namesAt(table, sides.filter((side) => !side.includes(seat)).flat());
  const partner = namesAt(table, partners);
  const pad = `#/pad/report/${tournament.id}/${me.round}/${number}`;
  return {
    headline: t("night-table", { number }),
    detail:
      partner && partner !== me.name
        ? t("night-with-against", { partner, rivals })
        : t("night-against", { rivals }),
    shows: [me.round, table],
    content: () =>
      id
        ? [button(t("night-go-to-table"), `#/t/${id}`, { primary: true })]
        : [
            seatingPlan(table),
            button(t("night-keep-score"), pad, { primary: true, icon: "score" }),
            button(t("night-type-result"), () => openReport(tournament, me.round ?? 0, table)),
          ],
  };
}

/** @param {Tournament} tournament @param {OwnView} me @param {RoundTable & {seat: number}} table @returns {Situation} */
function afterMatch(tournament, me, table) {
  const { id, seat, winners, forfeit, sides, source, played } = table;
  const isShared = sides.filter((side) => winners.includes(side[0])).length > 1;
  const outcome = winners.includes(seat) ? (isShared ? "tied" : "won") : "lost";
  // Somebody whose partner of the round did not come is not blamed for it.
  const unplayed = t(forfeit.includes(seat) ? "night-you-forfeit" : "night-partner-absent");
  return {
    headline: forfeit.length && outcome === "lost" ? unplayed : t(`night-you-${outcome}`),
    shows: [me.round, table],
    content: () => [
      div("sides", sideRows(table)),
      source === "report" &&
        link(t("night-correct-report"), () => openReport(tournament, me.round ?? 0, table)),
      id && played && link(t("night-see-match"), `#/t/${id}`),
    ],
  };
}

/** @param {Tournament} tournament @param {HTMLElement} into */
function showPartnerLink(tournament, into) {
  const { me, state } = tournament;
  const pair = entrantOf(state, me?.entrant ?? null);
  const token = state.online && state.status !== "finished" && me?.partner_token;
  const name = pair && memberName(pair, 1 - (me?.member ?? 0));
  refill(into, [token, name], () =>
    token && name
      ? [
          h("h3", {}, t("night-partner-phone", { name })),
          h("p", { class: "help" }, t("night-partner-phone-help")),
          keyCard(tournament, token),
        ]
      : null,
  );
}
