// The plan in words: how soon it finds the Nukenin, who searches from where, and each one's route.
import { html, nothing, type TemplateResult } from "lit-html";
import { parsePlace, searchModel } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { assumedMark, button, textField } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import type { Lang } from "../../../../kit/language.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { copyText } from "../../../../kit/transfer.ts";
import type { HuntSession } from "../../model/session.ts";
import { openMapFiles } from "../terrain/open-files.ts";
import type { Answer } from "./answer.ts";
import { MESSAGE_CHARS, ordersMessage } from "./orders.ts";
import type { Search } from "./search.ts";
import { SEARCH_TEXTS } from "./texts.ts";
import { nextStop, oldTicksNote, routeChoice, routeStyle, waypointList } from "./waypoints.ts";

function duration(lang: Lang, seconds: number): string {
  const whole = Math.round(seconds);
  if (whole >= 60) return `${Math.floor(whole / 60)} min${whole % 60 ? ` ${whole % 60} s` : ""}`;
  return `${formatNumber(lang, seconds, seconds < 10 ? 1 : 0)} s`;
}

/** Open ground says nothing of how long the real walk takes. */
const isTimed = ({ plan }: Answer): boolean => plan.source === "file";

const isOver = ({ plan }: Answer): boolean => plan.routes.every(({ waypoints }) => waypoints.length === 0);

function settings({ host, maps }: HuntSession, search: Search, map: string): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const { searchers, entry } = search;
  const cellOf = (typed: string): Cell => {
    const { x, y, ...place } = parsePlace(typed);
    if (place.map && !place.doubtful && place.map !== map)
      throw refusalFrom(SEARCH_TEXTS, (texts) => texts.otherMap(place.map ?? "", map));
    maps.atlas.checkPlace({ map, x, y });
    return { x, y };
  };
  const step = (by: number): void => search.setSearchers(searchers + by);
  return html`<div class="settings">
    <div class="field" role="group" aria-label=${text.searchers}>
      <span class="label">${text.searchers}</span>
      <div class="stepper">
        ${button(host, { name: "fewer", label: text.fewer, icon: "minus", kind: "icon", disabled: searchers <= 1, press: () => step(-1) })}
        <output data-part="searchers">${searchers}</output>
        ${button(host, { name: "more", label: text.more, icon: "plus", kind: "icon", disabled: !search.canAddSearcher, press: () => step(1) })}
      </div>
    </div>
    ${textField(host, {
      name: "entry",
      label: text.entry,
      value: entry ? `${entry.x}, ${entry.y}` : "",
      placeholder: text.entryExample,
      forPasting: true,
      change: (typed) => search.setEntry(typed.trim() === "" ? undefined : cellOf(typed)),
    })}
  </div>`;
}

function modelMark(host: Host): TemplateResult {
  const content = (): TemplateResult => {
    const { sight, stepMs } = searchModel();
    return html`<ul class="stack">${SEARCH_TEXTS[host.lang].model(sight, stepMs).map((line) => html`<li>${line}</li>`)}</ul>`;
  };
  return assumedMark(host, SEARCH_TEXTS[host.lang].modelTitle, content);
}

const restartButton = (host: Host, search: Search): TemplateResult =>
  button(host, {
    name: "restart-search",
    label: SEARCH_TEXTS[host.lang].restart,
    icon: "undo",
    press: () => search.restart(),
  });

function verdict(host: Host, search: Search): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const { answer, error, isBusy, sendable } = search;
  if (error !== undefined) {
    return html`<p class="note error" role="alert">${host.explain(error).join(" ")}</p>
      ${search.hasBegun ? restartButton(host, search) : nothing}`;
  }
  const message = sendable && ordersMessage(host.lang, sendable.orders, sendable.link);
  // A refused entry must not go out as the old one.
  const copy = (): void => {
    const refused = host.root.querySelector<HTMLElement>('[data-field="entry"][aria-invalid="true"]');
    if (refused) refused.focus();
    else if (message) copyText(host, message);
  };
  const words = (): TemplateResult => {
    if (!answer) return html`<span class="muted">${text.planning}</span>`;
    if (isOver(answer)) return html`<span>${search.hasBegun ? text.allSearched : text.allInSight}</span>`;
    const settled = search.hasBegun ? text.toFindNow : text.toFind;
    const meaning = answer.question.draft ? text.improving : settled;
    if (!isTimed(answer)) {
      return html`<strong class="untimed">${text.openGround}</strong> ${modelMark(host)}
        <span class="hint">${answer.question.draft ? text.improving : answer.better ? text.seeBetter : text.noTime}</span>`;
    }
    return html`<strong data-part="mean-time">${duration(host.lang, answer.plan.meanSeconds)}</strong>
      ${modelMark(host)}<span class="hint">${answer.better ? text.seeBetter : meaning}</span>`;
  };
  return html`<div class="verdict">
    <p role="status">${words()}</p>
    ${button(host, {
      name: "copy-orders",
      label: text.copyOrders,
      icon: "copy",
      kind: search.searchers > 1 ? "primary" : undefined,
      disabled: isBusy || !answer || isOver(answer),
      press: copy,
    })}
  </div>
  ${!isBusy && (message?.length ?? 0) > MESSAGE_CHARS ? html`<p class="note">${text.tooLong}</p>` : nothing}`;
}

function routes(host: Host, search: Search, answer: Answer): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const { walks, own } = search;
  const choices = answer.plan.routes.map((_, index) => {
    const { cells, done } = walks[index] ?? { cells: [], done: 0 };
    const about = cells.length > 1 ? text.ticked(done, cells.length - 1) : text.nothingToWalk;
    return { index, name: search.nameOf(index), about };
  });
  const pick = (index: number): void => {
    search.own = index;
  };
  const walk = walks[own];
  return html`${choices.length > 1 ? routeChoice(host, choices, own, pick) : nothing}
    <div .style=${routeStyle(own)}>
      ${walk && waypointList(host, answer.question.map, walk, (done) => search.tick(own, done))}
    </div>`;
}

/** It comes after the routes, so that a tick moves nothing under the finger. */
function progress(host: Host, search: Search, answer: Answer): TemplateResult {
  const { plan, better } = answer;
  const text = SEARCH_TEXTS[host.lang];
  if (!search.hasBegun) return html`<p class="hint">${text.howToTick}</p>`;
  const gain = ({ meanSeconds, covered }: Answer["plan"]): string =>
    isTimed(answer) ? text.gain(duration(host.lang, meanSeconds), formatChance(host.lang, covered, 0)) : "";
  const offer = better && text.betterRoutes(gain(better.plan));
  return html`<div class="stack" data-part="progress">
    <p role="status">${text.searched(formatChance(host.lang, 1 - plan.left, 0))} ${offer ?? ""}</p>
    <span class="bar" .style=${`--fill:${1 - plan.left};--color:var(--good)`}></span>
    <div class="row">
      ${restartButton(host, search)}
      ${
        better
          ? button(host, {
              name: "take-better",
              label: text.takeBetter,
              kind: "primary",
              disabled: search.isBusy,
              press: () => search.takeBetter(),
            })
          : nothing
      }
    </div>
  </div>`;
}

function comparison({ lang }: Host, answer: Answer): TemplateResult {
  const text = SEARCH_TEXTS[lang];
  const { covered, meanWalk, meanSeconds, meanTeleports } = answer.plan;
  return html`<div class="stack" data-part="comparison">
    ${isOver(answer) ? nothing : html`<p>${text.onFoot(formatNumber(lang, meanWalk), formatChance(lang, covered, 0))}</p>`}
    ${covered < 0.9 && !answer.better ? html`<p class="note">${text.cutOff(formatChance(lang, 1 - covered, 0))}</p>` : nothing}
    ${
      meanTeleports
        ? html`<p>${text.teleports(formatNumber(lang, meanTeleports, 1), duration(lang, meanSeconds / meanTeleports))}</p>`
        : nothing
    }
  </div>`;
}

function openGroundNote(session: HuntSession): TemplateResult {
  const { host } = session;
  const text = SEARCH_TEXTS[host.lang];
  const load = { name: "map-files", label: text.loadMaps, press: () => openMapFiles(session) };
  return html`<div class="note row">
    <p>${text.mindWalls}</p>
    ${host.embedded ? nothing : button(host, { ...load, icon: "folder" })}
  </div>`;
}

/** The player's own next waypoint, which stands beside the map. */
export function ownLead(host: Host, search: Search, map: string): TemplateResult | typeof nothing {
  if (search.error !== undefined) return nothing;
  const text = SEARCH_TEXTS[host.lang];
  const { own, ownWalk } = search;
  return html`<div class="stack lead-route" .style=${routeStyle(own)}>
    ${nextStop(host, {
      title: search.searchers > 1 ? text.routeOf(search.nameOf(own)) : text.yourRoute,
      map,
      walk: ownWalk,
      ended: ownWalk?.done ? text.nothingLeft : text.noRoute,
      tick: (done) => search.tick(own, done),
    })}
    ${search.hasBegun && search.isOld ? oldTicksNote(host, () => search.restart()) : nothing}
  </div>`;
}

export function planPanel(session: HuntSession, search: Search, map: string): TemplateResult {
  const { host, maps } = session;
  const { answer } = search;
  return html`<section class="card plan" aria-label=${SEARCH_TEXTS[host.lang].title} aria-busy=${search.isBusy}>
    ${verdict(host, search)} ${settings(session, search, map)}
    ${answer ? html`${routes(host, search, answer)} ${progress(host, search, answer)}` : nothing}
    ${answer && isTimed(answer) ? comparison(host, answer) : nothing}
    ${maps.isReal(map) ? nothing : openGroundNote(session)}
  </section>`;
}
