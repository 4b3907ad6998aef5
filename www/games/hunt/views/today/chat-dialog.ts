// Shows where each line of a chat log will land, before any is added.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Pin, type Placed, placeChat } from "#engine/hunt/bingo_book.js";
import { button, checkbox, segmented, selectField } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { Memo } from "../../../../kit/memo.ts";
import { DAY, dayName, dayOf } from "../../features/diary/server-clock.ts";
import { without } from "../../features/diary/sightings.ts";
import { type Arrival, accept, arrivalOf } from "./arrivals.ts";
import type { TodayModel } from "./model.ts";
import { conflictNote, sightingLabel } from "./wording.ts";

const MOST_LISTED = 300;
const DAYS_OFFERED = 8;

interface Reading {
  daysBack: number;
  isViewersClock: boolean;
  /** Whether the attempts with no announcement are written down too. */
  silences: { blocked: boolean; miss: boolean };
  pins: Pin[];
}

class ChatPreview {
  reading: Reading = {
    daysBack: 0,
    isViewersClock: false,
    silences: { blocked: true, miss: false },
    pins: [],
  };
  readonly #model: TodayModel;
  readonly #log: string;
  /** Held still, so that the lines do not move as the clock does. */
  readonly #now: number;
  readonly #memo = new Memo<{ all: Placed[]; chosen: Placed[]; arrival: Arrival }>();

  constructor(model: TodayModel, log: string) {
    this.#model = model;
    this.#log = log;
    this.#now = model.now;
  }

  get #result(): { all: Placed[]; chosen: Placed[]; arrival: Arrival } {
    const model = this.#model;
    const { sightings, settings } = model.diary;
    return this.#memo.get([this.reading, sightings], () => {
      const { daysBack, isViewersClock, silences, pins } = this.reading;
      const [now, shift] = [this.#now - daysBack * DAY, isViewersClock ? model.viewerLag : 0];
      const placed = placeChat(this.#log, { now, shift, pins, sightings, rules: settings.rules });
      // A silence is only a guess, so it never argues with what somebody saw.
      const all = placed.filter(
        ({ basis, sighting }) => basis !== "silence" || model.reportsOf(sighting.at).length === 0,
      );
      const chosen = all.filter(
        ({ basis, sighting }) => basis !== "silence" || silences[sighting.kind as "miss" | "blocked"],
      );
      return {
        all,
        chosen,
        arrival: arrivalOf(
          model,
          chosen.map(({ sighting }) => sighting),
        ),
      };
    });
  }

  #read(change: Partial<Reading>): void {
    this.reading = { ...this.reading, ...change };
  }

  #options(): TemplateResult {
    const { host, text, viewerLag } = this.#model;
    const { daysBack, isViewersClock, silences } = this.reading;
    const { all } = this.#result;
    const end = (all.at(-1)?.sighting.at ?? 0) + daysBack * DAY;
    const days = Array.from(
      { length: DAYS_OFFERED },
      (_, back) => [back, dayName(host.lang, end - back * DAY, this.#now)] as const,
    );
    const day = selectField(host, {
      name: "log-day",
      label: text.logEnds,
      value: daysBack,
      choices: days,
      change: (back) => this.#read({ daysBack: back, pins: [] }),
    });
    const clock = segmented(host, {
      name: "log-clock",
      label: text.logClock,
      value: isViewersClock,
      choices: [
        [false, text.logClocks[0]],
        [true, text.logClocks[1]],
      ],
      change: (isOwn) => this.#read({ isViewersClock: isOwn }),
    });
    const silence = (kind: "blocked" | "miss"): unknown =>
      all.some(({ sighting }) => sighting.kind === kind)
        ? checkbox(host, {
            name: `infer-${kind}`,
            label: text.infer[kind],
            value: silences[kind],
            change: (isOn) => this.#read({ silences: { ...silences, [kind]: isOn } }),
          })
        : nothing;
    const has = (basis: Placed["basis"]): boolean => all.some((placed) => placed.basis === basis);
    return html`<div class="fields">${day}${viewerLag !== 0 && has("stamp") ? clock : nothing}</div>
      ${has("order") ? html`<p class="hint">${text.unstamped}</p>` : nothing}
      ${has("silence") ? html`<div class="group">${silence("blocked")}${silence("miss")}</div>` : nothing}`;
  }

  /** A line with no stamp can be moved to an earlier attempt, and those above it follow. */
  #time({ sighting, basis, event }: Placed, later: Placed | undefined): TemplateResult {
    const model = this.#model;
    if (basis !== "order" || event === undefined) return html`<time>${formatHour(sighting.at)}</time>`;
    const past = sighting.kind === "defeat" ? 1 : 0;
    const latest = Math.max(sighting.at - past, (later?.sighting.at ?? this.#now + 1) - 1 - past);
    const times = new Set([sighting.at, ...model.attemptsBy(latest, 1).map((at) => at + past)]);
    return selectField(model.host, {
      name: `line-${event}`,
      label: model.text.lineTime(event + 1),
      hideLabel: true,
      value: sighting.at,
      choices: [...times].sort((a, b) => b - a).map((at) => [at, model.moment(at)] as const),
      change: (at) =>
        this.#read({ pins: [...this.reading.pins.filter((pin) => pin.event > event), { event, at }] }),
    });
  }

  #line(placed: Placed, index: number, all: Placed[]): TemplateResult {
    const model = this.#model;
    const { sighting, basis } = placed;
    const { fresh, conflicts } = this.#result.arrival;
    const isFresh = without([sighting], fresh).length === 0;
    const remark = isFresh ? basis === "silence" && model.text.inferred : model.text.known;
    const startsDay = dayOf(sighting.at) !== dayOf(all[index - 1]?.sighting.at ?? 0);
    const later = all.slice(index + 1).find((each) => each.basis !== "silence");
    return html`<li>
      ${startsDay ? html`<h3>${dayName(model.host.lang, sighting.at, this.#now)}</h3>` : nothing}
      <div class="line" ?data-known=${!isFresh}>
        ${this.#time(placed, later)}${sightingLabel(model, sighting)}
        ${remark ? html`<span class="hint">${remark}</span>` : nothing}
      </div>
      ${conflicts.filter(({ at }) => at === sighting.at).map((conflict) => conflictNote(model, conflict))}
    </li>`;
  }

  render(): TemplateResult {
    const model = this.#model;
    const { host, text } = model;
    const { chosen, arrival } = this.#result;
    const listed = chosen.slice(-MOST_LISTED);
    const add = button(host, {
      name: "add-log",
      label: arrival.fresh.length > 0 ? text.add(arrival.fresh.length) : text.nothingToAdd,
      kind: "primary",
      disabled: arrival.fresh.length === 0,
      press: () => accept(model, this.#result.arrival),
    });
    return html`${this.#options()}
      ${chosen.length > listed.length ? html`<p class="hint">${text.onlyLast(listed.length)}</p>` : nothing}
      <div class="scroll preview" tabindex="0" role="group" aria-label=${text.previewTitle}>
        <ol>${listed.map((placed, index) => this.#line(placed, index, listed))}</ol>
      </div>
      <div class="row">
        ${add}${button(host, { name: "cancel", label: text.notNow, press: () => host.dialog(undefined) })}
      </div>`;
  }
}

export function previewChat(model: TodayModel, log: string): void {
  const preview = new ChatPreview(model, log);
  // A log past the limits is refused here, and not at each redraw.
  preview.render();
  model.host.dialog({ title: model.text.previewTitle, content: () => preview.render() });
}
