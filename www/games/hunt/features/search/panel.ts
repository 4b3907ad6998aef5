// The plan in words: how soon it finds the Nukenin, who searches from where, and each one's route.
import { html, nothing, type TemplateResult } from "lit-html";
import { parsePlace, searchModel } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { assumedMark, button, textField } from "../../../../kit/controls.ts";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { icon } from "../../../../kit/icons.ts";
import type { Lang } from "../../../../kit/language.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { copyText } from "../../../../kit/transfer.ts";
import type { HuntSession } from "../../model/session.ts";
import { openMapFiles } from "../terrain/open-files.ts";
import type { Answer } from "./answer.ts";
import { ordersOf } from "./orders.ts";
import { colourOf } from "./paint.ts";
import type { Search } from "./search.ts";
import { SEARCH_TEXTS } from "./texts.ts";
import { waypointList } from "./waypoints.ts";

function duration(lang: Lang, seconds: number): string {
  const whole = Math.round(seconds);
  if (whole >= 60) return `${Math.floor(whole / 60)} min${whole % 60 ? ` ${whole % 60} s` : ""}`;
  return `${formatNumber(lang, seconds, seconds < 10 ? 1 : 0)} s`;
}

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
  const { answer, error, isBusy } = search;
  if (error !== undefined) {
    return html`<p class="note error" role="alert">${host.explain(error).join(" ")}</p>
      ${search.hasBegun ? restartButton(host, search) : nothing}`;
  }
  // A refused entry must not go out as the old one.
  const copy = (): void => {
    const refused = host.root.querySelector<HTMLElement>('[data-field="entry"][aria-invalid="true"]');
    if (refused) refused.focus();
    else if (answer) copyText(host, ordersOf(host.lang, search, answer));
  };
  const words = (): TemplateResult => {
    if (!answer) return html`<span class="muted">${text.planning}</span>`;
    if (isOver(answer)) return html`<span>${search.hasBegun ? text.allSearched : text.allInSight}</span>`;
    const settled = search.hasBegun ? text.toFindNow : text.toFind;
    const meaning = answer.question.draft ? text.improving : settled;
    return html`<strong data-part="mean-time">${duration(host.lang, answer.plan.meanSeconds)}</strong>
      ${modelMark(host)}<span class="hint">${answer.better ? text.seeBetter : meaning}</span>`;
  };
  return html`<div class="verdict">
    <p role="status">${words()}</p>
    ${button(host, {
      name: "copy-orders",
      label: text.copyOrders,
      icon: "copy",
      kind: "primary",
      disabled: isBusy || !answer || isOver(answer),
      press: copy,
    })}
  </div>`;
}

function routeItem(host: Host, search: Search, answer: Answer, index: number): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const [walk, route] = [search.walks[index] ?? { cells: [], done: 0 }, answer.plan.routes[index]];
  const [name, isOpen, total] = [search.nameOf(index), search.open === index, walk.cells.length - 1];
  const toggle = (): void => {
    search.open = isOpen ? undefined : index;
    host.update();
  };
  const about = route?.waypoints.length
    ? text.routeAhead(duration(host.lang, route.seconds), formatChance(host.lang, route.share, 0))
    : total > 0
      ? text.routeDone
      : text.nothingToWalk;
  return html`<li class="route" .style=${`--route:${colourOf(index)}`}>
    <div class="route-head">
      <button type="button" aria-expanded=${isOpen} @click=${toggle}>
        <span><strong><bdi>${name}</bdi></strong> <small>${total > 0 ? text.ticked(walk.done, total) : ""}</small></span>
        <span class="hint">${about}</span>${icon(isOpen ? "up" : "down")}
      </button>
      ${button(host, {
        name: "copy-route-link",
        label: text.copyLink(name),
        icon: "share",
        kind: "icon",
        disabled: search.isBusy || !route?.waypoints.length,
        press: () => copyText(host, search.links[index] ?? ""),
      })}
    </div>
    ${isOpen ? waypointList(host, answer.question.map, walk, (done) => search.tick(index, done)) : nothing}
  </li>`;
}

/** It comes after the routes, so that a tick moves nothing under the finger. */
function progress(host: Host, search: Search, answer: Answer): TemplateResult {
  const { plan, better } = answer;
  const text = SEARCH_TEXTS[host.lang];
  if (!search.hasBegun) return html`<p class="hint">${text.howToTick}</p>`;
  const offer =
    better &&
    text.betterRoutes(
      duration(host.lang, better.plan.meanSeconds),
      formatChance(host.lang, better.plan.covered, 0),
    );
  return html`<div class="stack" data-part="progress">
    <p role="status">${text.searched(formatChance(host.lang, 1 - plan.left, 0))} ${offer ?? (isOver(answer) ? "" : text.replanned)}</p>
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

function comparison(session: HuntSession, answer: Answer): TemplateResult {
  const { host } = session;
  const { lang } = host;
  const text = SEARCH_TEXTS[lang];
  const { covered, meanWalk, meanSeconds, meanTeleports, source } = answer.plan;
  const seen = formatChance(lang, covered, 0);
  const load = { label: text.loadMaps, icon: "folder", press: () => openMapFiles(session) } as const;
  return html`<div class="stack" data-part="comparison">
    ${isOver(answer) ? nothing : html`<p>${text.onFoot(formatNumber(lang, meanWalk), seen)}</p>`}
    ${covered < 0.9 && !answer.better ? html`<p class="note">${text.cutOff(formatChance(lang, 1 - covered, 0))}</p>` : nothing}
    ${
      meanTeleports
        ? html`<p>${text.teleports(formatNumber(lang, meanTeleports, 1), duration(lang, meanSeconds / meanTeleports))}</p>`
        : nothing
    }
    ${source === "file" ? nothing : html`<p class="note">${text.openGround}</p>`}
    ${source === "file" || host.embedded ? nothing : button(host, load)}
  </div>`;
}

export function planPanel(session: HuntSession, search: Search, map: string): TemplateResult {
  const { host } = session;
  const { answer } = search;
  return html`<section class="card plan" aria-label=${SEARCH_TEXTS[host.lang].title} aria-busy=${search.isBusy}>
    ${verdict(host, search)} ${settings(session, search, map)}
    ${
      answer
        ? html`<ul class="routes">${answer.plan.routes.map((_, index) => routeItem(host, search, answer, index))}</ul>
            ${progress(host, search, answer)} ${comparison(session, answer)}`
        : nothing
    }
  </section>`;
}
