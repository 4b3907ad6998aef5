// Editing one attempt, one kill, and a day's other sightings: defeats, counts and a GM's spawns.
import { html, nothing, type TemplateResult } from "lit-html";
import type { DiaryKill, Rank, Sighting } from "#engine/hunt/bingo_book.js";
import { button, segmented, selectField } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { DAY, dayName, dayOf } from "../../features/diary/server-clock.ts";
import { isOfAttempt } from "../../features/diary/sightings.ts";
import { conflictNote, sightingLabel } from "../../features/diary/wording.ts";
import { RANKS } from "../../model/state.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { outcomeButtons, setAttempt } from "./choices.ts";
import type { TodayModel } from "./model.ts";
import { payout } from "./payout.ts";
import { deadPoster } from "./poster.ts";
import { TODAY_TEXTS } from "./texts.ts";

const OTHER_KINDS = ["count", "defeat", "spawn"] as const;

function removableList(model: TodayModel, sightings: readonly Sighting[]): unknown {
  const { host, text, diary } = model;
  const line = (sighting: Sighting): TemplateResult => {
    const press = (): void =>
      diary.change(model.stepAt("removed", sighting.at), { removed: [sighting] }, { offer: true });
    return html`<li class="line">
      <time>${formatHour(sighting.at)}</time>${sightingLabel(model.host.lang, model.diary, sighting)}
      ${button(host, { name: "remove", label: text.remove, icon: "trash", kind: "quiet", press })}
    </li>`;
  };
  return sightings.length > 0 ? html`<ul class="removable">${sightings.map(line)}</ul>` : nothing;
}

export function editAttempt(model: TodayModel, at: number): void {
  const { host, diary } = model;
  const content = (): TemplateResult => {
    const { text } = model;
    const reports = model.reportsOf(at);
    const spawns = reports.filter((report) => report.kind === "spawn");
    const map = spawns.find((spawn) => spawn.map)?.map ?? "";
    const listed = RANKS.flatMap((rank) => diary.facts.rules.ranks[rank].maps).sort();
    const setMap = (name: string): void => {
      const rank = spawns.find(
        (spawn) => spawn.rank && (!name || model.diary.ranksOn(name).includes(spawn.rank)),
      )?.rank;
      setAttempt(model, at, [{ at, kind: "spawn", ...(rank && { rank }), ...(name && { map: name }) }]);
    };
    const label = (name: string): string =>
      name ? `${name} ${model.diary.ranksOn(name).join("/")}` : text.unknownMap;
    const choices = [...new Set(["", ...listed, map])].map((name) => [name, label(name)] as const);
    const conflicts = model.report.conflicts.filter((conflict) => conflict.at === at);
    return html`${outcomeButtons(model, at)}
      ${selectField(host, { name: "map", label: HUNT_TEXTS[host.lang].map, value: map, choices, change: setMap })}
      <p class="hint">${text.choicesHint}</p>
      ${removableList(model, reports)} ${conflicts.map((conflict) => conflictNote(model.host.lang, conflict))}`;
  };
  host.dialog({ title: model.text.whatCame(model.moment(at)), content });
}

/** A kill of the day in the list, with all that the card offers for the present one. */
export function editKill(model: TodayModel, { at, until, rank }: DiaryKill): void {
  const { host, diary } = model;
  const content = (): TemplateResult => {
    const kill = model.ofDay.kills.find((each) => each.rank === rank && each.at >= at && each.at <= until);
    const reports = diary.sightings.filter(
      (each) => each.kind === "defeat" && each.rank === rank && each.at >= at && each.at <= until,
    );
    if (!kill) return html`<p>${model.text.removed(model.moment(at))}</p>`;
    return html`<div class="stack" data-stage="dead">${deadPoster(model, kill)}${payout(model, kill)}</div>
      ${removableList(model, reports)}`;
  };
  host.dialog({ title: `${model.text.otherKinds.defeat}: ${model.moment(at)}`, content });
}

export function editOthers(model: TodayModel): void {
  const { host, diary, day } = model;
  const draft = {
    kind: "count" as (typeof OTHER_KINDS)[number],
    rank: undefined as Rank | undefined,
    pity: undefined as number | undefined,
    time: day === dayOf(model.now) ? formatHour(model.now) : "",
  };

  const initialTime = draft.time;

  const add = (): void => {
    const { kind, rank, pity, time } = draft;
    const at = day * DAY + Date.parse(`1970-01-01T${time}Z`) / 60_000;
    if (!(at <= model.now)) throw refusalFrom(TODAY_TEXTS, (say) => (time ? say.timeAhead : say.needsTime));
    const write = (sighting: Sighting): void =>
      diary.change(model.stepAt("written", at), { added: [sighting] });
    if (kind === "count" && pity !== undefined) write({ at, kind, pity });
    else if (kind === "defeat" && rank) write({ at, kind, rank });
    else if (kind === "spawn") write({ at, kind, forced: true, ...(rank && { rank }) });
    else throw refusalFrom(TODAY_TEXTS, (say) => say.needsValue);
    host.dialog(undefined);
  };

  const valueField = (): TemplateResult => {
    const { text } = model;
    const key = draft.kind === "count" ? "pity" : "rank";
    const values =
      key === "rank" ? RANKS : Array.from({ length: diary.facts.rules.pity.after + 1 }, (_, n) => n);
    return selectField<number | Rank | undefined>(host, {
      name: key,
      label: key === "rank" ? "Rank" : text.counter,
      value: draft[key],
      choices: [[undefined, "?"], ...values.map((value) => [value, String(value)] as const)],
      change: (value) => Object.assign(draft, { [key]: value }),
    });
  };

  const content = (): TemplateResult => {
    const { text } = model;
    const attempts = model.attemptsOn(day);
    const isOther = (sighting: Sighting): boolean =>
      dayOf(sighting.at) === day && !(isOfAttempt(sighting) && attempts.includes(sighting.at));
    const kinds = segmented(host, {
      name: "kind",
      label: text.whatToAdd,
      value: draft.kind,
      choices: OTHER_KINDS.map((kind) => [kind, text.otherKinds[kind]] as const),
      change: (kind) => Object.assign(draft, { kind }),
    });
    const setTime = (event: Event): unknown =>
      Object.assign(draft, { time: (event.target as HTMLInputElement).value });
    return html`${kinds}
      <div class="pairs">
        ${valueField()}
        <label class="field">
          <span class="label">${text.serverTime}</span>
          <input type="time" data-field="time" value=${initialTime} @input=${setTime} />
        </label>
      </div>
      <div class="row">${button(host, { name: "add-other", label: text.write, kind: "primary", press: add })}</div>
      ${removableList(model, diary.sightings.filter(isOther))}`;
  };
  host.dialog({ title: `${model.text.others}: ${dayName(host.lang, day * DAY, model.now)}`, content });
}
