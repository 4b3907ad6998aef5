// One tap for what an attempt brought.
import { html, type TemplateResult } from "lit-html";
import type { Rank, Sighting } from "#engine/hunt/bingo_book.js";
import { RANKS } from "../../model/state.ts";
import type { TodayModel } from "./model.ts";

type Outcome = Rank | "miss" | "blocked";

const isRank = (outcome: Outcome): outcome is Rank => outcome.length === 1;

/** Replaces all that the diary says of one attempt. */
export function setAttempt(model: TodayModel, at: number, sightings: Sighting[]): void {
  const removed = model.reportsOf(at);
  const offer = removed.length > 0;
  model.diary.change(
    model.stepAt(offer ? "replaced" : "written", at),
    { added: sightings, removed },
    { offer },
  );
}

export function outcomeButtons(model: TodayModel, at: number): TemplateResult {
  const { host, text } = model;
  const isChosen = (outcome: Outcome): boolean => {
    const reports = model.reportsOf(at);
    const says = (report: Sighting): boolean =>
      isRank(outcome) ? model.diary.ranksOf(report).join() === outcome : report.kind === outcome;
    const allows = (report: Sighting): boolean =>
      says(report) || (isRank(outcome) && model.diary.ranksOf(report).includes(outcome));
    return reports.some(says) && reports.every(allows);
  };
  const spawnOf = (rank: Rank): Sighting => {
    const maps = model.reportsOf(at).flatMap((report) => (report.kind === "spawn" && report.map) || []);
    const map = maps.find(
      (name) => model.diary.ranksOn(name).includes(rank) || model.diary.ranksOn(name).length === 0,
    );
    return { at, kind: "spawn", rank, ...(map && { map }) };
  };
  const choose = (outcome: Outcome): void => {
    if (!isChosen(outcome))
      setAttempt(model, at, [isRank(outcome) ? spawnOf(outcome) : { at, kind: outcome }]);
  };
  const choice = (outcome: Outcome): TemplateResult =>
    html`<button
      type="button"
      class=${isRank(outcome) ? `rank rank-${outcome}` : ""}
      data-outcome=${outcome}
      aria-pressed=${isChosen(outcome)}
      @click=${() => host.attempt(() => choose(outcome))}
    >
      ${isRank(outcome) ? html`<span class="sr-only">Rank </span>${outcome}` : text.choices[outcome]}
    </button>`;
  const outcomes: Outcome[] = [...RANKS, "miss", "blocked"];
  return html`<div class="outcomes" role="group" aria-label=${text.whatCame(model.moment(at))}>
    ${outcomes.map(choice)}
  </div>`;
}
