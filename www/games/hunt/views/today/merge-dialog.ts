// Asks before a guildmate's diary joins the player's.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Conflict, Sighting } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { Memo } from "../../../../kit/memo.ts";
import { type Arrival, accept, arrivalOf } from "./arrivals.ts";
import type { TodayModel } from "./model.ts";

const MOST_LISTED = 8;

export function offerMerge(model: TodayModel, theirs: readonly Sighting[], closed?: () => void): void {
  const { host, diary } = model;
  const memo = new Memo<Arrival>();
  const arrival = (): Arrival => memo.get([diary.sightings], () => arrivalOf(model, theirs));
  // A diary past the limits is refused here, and not at each redraw.
  arrival();

  const content = (): TemplateResult => {
    const { text } = model;
    const { fresh, conflicts } = arrival();
    const [first, last] = [fresh[0], fresh.at(-1)];
    if (!first || !last) return html`<p>${text.nothingNew}</p>`;
    const line = ({ at, cause }: Conflict): TemplateResult =>
      html`<li>${model.moment(at)}: ${text.causes[cause][0]}</li>`;
    const warning = html`<div class="note">
      <p>${text.mergeConflicts(conflicts.length)}</p>
      <ul>${conflicts.slice(-MOST_LISTED).map(line)}</ul>
    </div>`;
    const press = (): void => accept(model, arrival());
    return html`<p>${text.mergeSummary(fresh.length, model.moment(first.at), model.moment(last.at))}</p>
      ${conflicts.length > 0 ? warning : nothing}
      <p class="hint">${text.mergeKeeps}</p>
      <div class="row">
        ${button(host, { name: "merge", label: text.merge, kind: "primary", press })}
        ${button(host, { name: "cancel", label: text.notNow, press: () => host.dialog(undefined) })}
      </div>`;
  };
  host.dialog({ title: model.text.mergeTitle, content, ...(closed && { closed }) });
}
