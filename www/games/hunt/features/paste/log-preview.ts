// Shows where each line of a chat log will land, before any is added.
import { html, nothing, type TemplateResult } from "lit-html";
import { attemptAfter, type Conflict } from "#engine/hunt/bingo_book.js";
import { button, checkbox, segmented, selectField } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { Memo } from "../../../../kit/memo.ts";
import { DAY, dayName, dayOf } from "../diary/server-clock.ts";
import { type Sightings, without } from "../diary/sightings.ts";
import { conflictNote, sightingLabel } from "../diary/wording.ts";
import { entriesOf, type LogLine, type LogReading } from "./log-reading.ts";
import {
  linesOf,
  MOST_LISTED,
  openPreview,
  type Preview,
  type PreviewLine,
  renderPreview,
} from "./preview.ts";
import { PASTE_TEXTS } from "./texts.ts";

const DAYS_OFFERED = 8;

interface Options {
  /** Only the log's end was read. */
  isCut: boolean;
  written: ((added: Sightings) => void) | undefined;
}

interface Outcome {
  shown: LogLine[];
  entries: ReturnType<typeof entriesOf>;
  /** The sightings that the diary lacks, whether or not their lines are ticked. */
  unknown: Set<unknown>;
  count: number;
  conflicts: Conflict[];
}

class LogPreview {
  readonly #host: Host;
  readonly #reading: LogReading;
  readonly #options: Options;
  readonly #sources: string[];
  readonly #outcomeMemo = new Memo<Outcome>();
  readonly #passedMemo = new Memo<Preview["passed"]>();
  /** The key of the stamped line whose day and time are open to change. */
  #moving: string | undefined;

  constructor(host: Host, reading: LogReading, options: Options) {
    this.#host = host;
    this.#reading = reading;
    this.#options = options;
    this.#sources = linesOf(reading.text);
  }

  get #text(): (typeof PASTE_TEXTS)["en"] {
    return PASTE_TEXTS[this.#host.lang];
  }

  get #outcome(): Outcome {
    const { diary, lines, choices, now } = this.#reading;
    return this.#outcomeMemo.get([lines, choices.silences], () => {
      const shown = lines.filter(
        ({ said, sighting }) => said || choices.silences[sighting.kind as "miss" | "blocked"],
      );
      const entries = entriesOf(shown.filter(({ isOn }) => isOn));
      const unknown = new Set(without(entriesOf(shown).sightings, diary.sightings));
      const fresh = entries.sightings.filter((sighting) => unknown.has(sighting));
      const count = new Set(fresh.map((sighting) => JSON.stringify(sighting))).size;
      return { shown, entries, unknown, count, conflicts: diary.conflictsWith(fresh, now) };
    });
  }

  get #passed(): Preview["passed"] {
    const { events, lines } = this.#reading;
    return this.#passedMemo.get([this.#text], () => {
      const [announced, placed] = [
        new Set(events.map(({ line }) => line)),
        new Set(lines.map(({ said }) => said?.line)),
      ];
      const why = (line: number): string =>
        announced.has(line) ? this.#text.repeat : this.#text.notAnnounced;
      return this.#sources.flatMap((source, line) =>
        source.trim() && !placed.has(line) ? { source, why: why(line) } : [],
      );
    });
  }

  #attempts(from: number, until: number): number[] {
    const next = (time: number): number => attemptAfter(time, this.#reading.diary.settings.rules);
    const times = [];
    for (let at = next(from - 1); at <= until; at = next(at)) times.push(at);
    return times;
  }

  #settings(): TemplateResult {
    const [host, reading, text] = [this.#host, this.#reading, this.#text];
    const { lines, now, choices } = reading;
    const end = (lines.at(-1)?.sighting.at ?? 0) + choices.daysBack * DAY;
    const day = (): TemplateResult =>
      selectField(host, {
        name: "log-day",
        label: text.logEnds,
        value: choices.daysBack,
        choices: Array.from(
          { length: DAYS_OFFERED },
          (_, back) => [back, dayName(host.lang, end - back * DAY, now)] as const,
        ),
        change: (daysBack) => reading.choose({ daysBack, pins: [], moves: {} }),
      });
    const clock = segmented(host, {
      name: "log-clock",
      label: text.logClock,
      value: choices.isViewersClock,
      choices: [
        [false, text.logClocks[0]],
        [true, text.logClocks[1]],
      ],
      change: (isViewersClock) => reading.choose({ isViewersClock, moves: {} }),
    });
    const silence = (kind: "blocked" | "miss"): unknown =>
      lines.some(({ sighting }) => sighting.kind === kind)
        ? checkbox(host, {
            name: `infer-${kind}`,
            label: text.infer[kind],
            value: choices.silences[kind],
            change: (isOn) => reading.choose({ silences: { ...choices.silences, [kind]: isOn } }),
          })
        : nothing;
    const has = (basis: LogLine["basis"]): boolean => lines.some((line) => line.basis === basis);
    const fields = [reading.isUndated && day(), reading.viewerLag !== 0 && has("stamp") && clock].filter(
      Boolean,
    );
    return html`${this.#options.isCut ? html`<p class="note">${text.onlyTheEnd}</p>` : nothing}
    ${fields.length > 0 ? html`<div class="fields">${fields}</div>` : nothing}
    ${has("order") ? html`<p class="hint">${text.unstamped}</p>` : nothing}
    ${has("silence") ? html`<div class="group">${silence("blocked")}${silence("miss")}</div>` : nothing}`;
  }

  /** A line with no stamp can be moved to an earlier attempt, and those above it follow. */
  #order({ sighting, event = 0 }: LogLine, later: LogLine | undefined): TemplateResult {
    const [host, reading] = [this.#host, this.#reading];
    const past = sighting.kind === "defeat" ? 1 : 0;
    const latest = Math.max(sighting.at - past, (later?.sighting.at ?? reading.now + 1) - 1 - past);
    const attempts = this.#attempts((dayOf(latest) - 1) * DAY, latest).map((at) => at + past);
    const label = (at: number): string =>
      dayOf(at) === dayOf(reading.now)
        ? formatHour(at)
        : `${dayName(host.lang, at, reading.now)}, ${formatHour(at)}`;
    return selectField(host, {
      name: `line-${event}`,
      label: this.#text.lineTime(event + 1),
      hideLabel: true,
      value: sighting.at,
      choices: [...new Set([sighting.at, ...attempts])]
        .sort((a, b) => b - a)
        .map((at) => [at, label(at)] as const),
      change: (at) =>
        reading.choose({ pins: [...reading.choices.pins.filter((pin) => pin.event > event), { event, at }] }),
    });
  }

  /** A stamped line moves alone, to any day of the last week and any attempt of that day. */
  #mover({ key, sighting: { at, kind } }: LogLine): TemplateResult {
    const [host, reading] = [this.#host, this.#reading];
    const { now } = reading;
    const field = (name: "day" | "time", times: number[], label: (time: number) => string): TemplateResult =>
      selectField(host, {
        name: `line-${name}`,
        label: this.#text[name],
        value: at,
        choices: [...new Set([at, ...times.filter((time) => time <= now)])]
          .sort((a, b) => b - a)
          .map((time) => [time, label(time)] as const),
        change: (time) => reading.choose({ moves: { ...reading.choices.moves, [key]: time } }),
      });
    const days = Array.from({ length: DAYS_OFFERED }, (_, back) => (dayOf(now) - back) * DAY + (at % DAY));
    const attempts = this.#attempts(dayOf(at) * DAY, (dayOf(at) + 1) * DAY - 1);
    return html`<div class="fields">
      ${field("day", days, (time) => dayName(host.lang, time, now))}
      ${field(
        "time",
        attempts.map((time) => time + (kind === "defeat" ? 1 : 0)),
        formatHour,
      )}
    </div>`;
  }

  #line(line: LogLine, index: number, all: LogLine[]): PreviewLine {
    const [host, reading, text] = [this.#host, this.#reading, this.#text];
    const { key, sighting, basis, said, isOn, doubt } = line;
    const { unknown, conflicts } = this.#outcome;
    const later = all.slice(index + 1).find((each) => each.said && !each.doubt);
    const time = basis === "order" ? this.#order(line, later) : html`<time>${formatHour(sighting.at)}</time>`;
    const press = (): void => {
      this.#moving = this.#moving === key ? undefined : key;
    };
    const startsDay = dayOf(sighting.at) !== dayOf(all[index - 1]?.sighting.at ?? 0);
    return {
      key,
      source: this.#sources[said?.line ?? -1] ?? text.inferred,
      heading: startsDay ? dayName(host.lang, sighting.at, reading.now) : undefined,
      effect: html`${time}${sightingLabel(host.lang, reading.diary, sighting)}
      ${unknown.has(sighting) ? nothing : html`<span class="hint">${text.known}</span>`}
      ${basis === "stamp" ? button(host, { name: `move-${key}`, label: text.move, kind: "quiet", press }) : nothing}`,
      notes: html`${this.#moving === key ? this.#mover(line) : nothing}
      ${conflicts.filter(({ at }) => isOn && at === sighting.at).map((conflict) => conflictNote(host.lang, conflict))}`,
      isOn,
      doubt,
      turn: (isTicked) => reading.choose({ ticks: { ...reading.choices.ticks, [key]: isTicked } }),
    };
  }

  #add(): void {
    const { entries, count } = this.#outcome;
    const name = bothFrom(PASTE_TEXTS, (text) => text.added(count));
    this.#reading.diary.change(name, { added: entries.sightings, wins: entries.wins }, { offer: true });
    this.#host.dialog(undefined);
    this.#options.written?.(entries.sightings);
  }

  render(): TemplateResult {
    const { shown, count } = this.#outcome;
    const lines = shown.slice(-MOST_LISTED).map((line, index, all) => this.#line(line, index, all));
    const label = count > 0 ? this.#text.add(count) : this.#text.nothingToAdd;
    const accept = { name: "add-log", label, disabled: count === 0, press: () => this.#add() };
    const [settings, passed] = [this.#settings(), this.#passed];
    return renderPreview(this.#host, { lines, count: shown.length, passed, settings, accept });
  }
}

export function previewLog(host: Host, reading: LogReading, options: Options): void {
  const preview = new LogPreview(host, reading, options);
  openPreview(host, PASTE_TEXTS[host.lang].logTitle, () => preview.render());
}
