// The published rules as five short chapters, each with the scenario's own numbers.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatCount, formatHour, formatNumber } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { changedMark, ruleMark } from "../../features/rules/marks.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import type { ExhibitName } from "./exhibits.ts";
import { GUIDE_TEXTS } from "./texts.ts";

const NAVI = "/navi academia 29/112";
const MOST_BEADS = 60;

export interface Chapter {
  /** Names its title and its key figure in the texts. */
  name: "when" | "who" | "where" | "pity" | "pay";
  keyFigure: number;
  /** The gist, for readers without scripts. */
  gist: string;
  body: TemplateResult;
  exhibit: ExhibitName;
}

/** As the game prints it, in every language. */
const announcement = (text: string): TemplateResult => html`<p class="announcement" lang="pt-BR">${text}</p>`;

function when(session: HuntSession): Chapter {
  const { host, facts } = session;
  const text = GUIDE_TEXTS[host.lang];
  const { firstHour, lastHour, minute } = facts.rules.schedule;
  const changed = facts.changes.schedule;
  const hours =
    (changed?.firstHour ?? changed?.lastHour) === undefined
      ? text.publishedHours
      : text.hours(formatHour(firstHour * 60 + minute), formatHour(lastHour * 60 + minute));
  const gist = `${text.hourly(String(minute))}, ${hours}.`;
  const body = html`<p>${gist} ${changedMark(session, "schedule")}</p>
    <p>${text.oneAtATime}</p>
    <p class="hint">
      ${text.gm(String(facts.rules.gmLevel))} <code>@forcenukenin</code>. ${changedMark(session, "gmLevel")}
    </p>`;
  return { name: "when", keyFigure: facts.attemptsADay, gist, body, exhibit: "next" };
}

/** Each rank's figure in the table as an outline, and the part of it that is its own as a solid bar. */
function whyLess(session: HuntSession): TemplateResult {
  const { host, facts } = session;
  const { rules, chances } = facts;
  const text = GUIDE_TEXTS[host.lang];
  const inTable = (rank: Rank): string => `${formatNumber(host.lang, rules.ranks[rank].chance, 2)}%`;
  const own = (rank: Rank): string => formatChance(host.lang, chances[rank], 2);
  const bar = (rank: Rank): TemplateResult =>
    html`${seal(rank)}
      <span class="track rank-${rank}" .style=${`--table:${rules.ranks[rank].chance}%;--own:${100 * chances[rank]}%`}></span>
      <span>${inTable(rank)} → <b>${own(rank)}</b></span>`;
  const title =
    chances.C * 100 < rules.ranks.C.chance - 0.005 ? text.whyTitle(inTable("C"), own("C")) : text.sameTitle;
  return html`<div class="aside">
    <p><strong>${title}</strong> ${ruleMark(session, "draw")}</p>
    <p data-part="why">${text.why[rules.draw](inTable("C"), own("C"), inTable("B"))}</p>
    <div class="slices" aria-hidden="true">${RANKS.map(bar)}</div>
  </div>`;
}

function who(session: HuntSession): Chapter {
  const text = GUIDE_TEXTS[session.host.lang];
  const monsters = RANKS.map((rank) => `${rank}\u00a0${session.facts.rules.ranks[rank].mobId}`).join(", ");
  const marks = RANKS.map((rank) => changedMark(session, `ranks.${rank}.mobId`));
  const body = html`<p>${text.draw}</p>
    ${whyLess(session)}
    <p class="hint">${text.ids(monsters)} ${marks.find((mark) => mark !== nothing)}</p>`;
  return { name: "who", keyFigure: RANKS.length, gist: text.draw, body, exhibit: "ranks" };
}

function where(session: HuntSession): Chapter {
  const { host, facts } = session;
  const text = GUIDE_TEXTS[host.lang];
  const { x, y, spread, tries } = facts.rules.spawn;
  const cells = formatCount(host.lang, spread, ...HUNT_TEXTS[host.lang].cell);
  const position = text.position(cells, `(${x},\u00a0${y})`, formatNumber(host.lang, tries));
  const copy = {
    name: "copy-navi",
    label: text.copy,
    icon: "copy",
    press: () => copyText(host, NAVI),
  } as const;
  const body = html`<p>${text.announced}</p>
    ${announcement(`Um Nukenin foi invocado no mapa ${facts.rules.ranks.S.maps[0]}!`)}
    <p>${position} ${changedMark(session, "spawn")}</p>
    <p>${text.mural}</p>
    <div class="row"><code class="navi">${NAVI}</code>${button(host, copy)}</div>`;
  const gist = `${text.announced} ${text.mural}`;
  return { name: "where", keyFigure: facts.maps.length, gist, body, exhibit: "spawn-maps" };
}

/** A bead for each step to the guarantee, filled as far as the counter. */
function beads(counter: number, after: number): TemplateResult | typeof nothing {
  if (after > MOST_BEADS) return nothing;
  const bead = (_: unknown, index: number): TemplateResult =>
    html`<i class=${index < counter ? "filled" : ""}></i>`;
  return html`<div class="pity-beads" aria-hidden="true"><div>${Array.from({ length: after }, bead)}</div>${icon("right")}${seal("S")}</div>`;
}

function pity(session: HuntSession, counter: number): Chapter {
  const { lang } = session.host;
  const { after } = session.facts.rules.pity;
  const gist = GUIDE_TEXTS[lang].counter(formatNumber(lang, after));
  const body = html`<p>${gist} ${changedMark(session, "pity.after")}</p>
    <p>${GUIDE_TEXTS[lang].resets}</p>
    ${beads(counter, after)}`;
  return { name: "pity", keyFigure: after, gist, body, exhibit: "s-chance" };
}

function pay(session: HuntSession): Chapter {
  const { lang } = session.host;
  const text = GUIDE_TEXTS[lang];
  const { range } = session.facts.rules.share;
  const together = text.together(formatCount(lang, range, ...HUNT_TEXTS[lang].cell));
  const body = html`<p>${text.alone} ${together} ${changedMark(session, "share.range")}</p>
    <p>${text.remainder} ${text.winner}</p>
    <div>
      ${announcement("Ana derrotou o Nukenin Rank S!")}
      ${announcement("O grupo 'Caçadores' derrotou o Nukenin Rank S!")}
    </div>`;
  return { name: "pay", keyFigure: range, gist: `${text.alone} ${together}`, body, exhibit: "payout" };
}

export const chaptersOf = (session: HuntSession, counter: number): Chapter[] => [
  when(session),
  who(session),
  where(session),
  pity(session, counter),
  pay(session),
];
