// Asks before a guildmate's diary, or an older copy, joins the player's.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Conflict, type DiaryEntries, mergeDiaries, type OpenedDiary } from "#engine/hunt/bingo_book.js";
import { button, checkbox } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { Memo } from "../../../../kit/memo.ts";
import { countOf } from "../../features/diary/sightings.ts";
import { DIARY_TEXTS } from "../../features/diary/texts.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

const MOST_LISTED = 8;

interface Arrival {
  fresh: DiaryEntries;
  /** How many the player had removed. */
  keptOut: number;
  conflicts: Conflict[];
}

function arrivalOf({ diary, now }: TodayModel, opened: OpenedDiary[], letsIn: boolean): Arrival {
  const theirs = {
    sightings: opened.flatMap((each) => each.diary.sightings),
    wins: opened.flatMap((each) => each.diary.wins),
  };
  const { added, keptOut } = mergeDiaries(diary.book, theirs);
  const fresh = letsIn ? mergeDiaries(added, keptOut).diary : added;
  return { fresh, keptOut: countOf(keptOut), conflicts: diary.conflictsWith(fresh.sightings, now) };
}

export function offerMerge(model: TodayModel, opened: OpenedDiary[], closed?: () => void): void {
  const { host, diary } = model;
  const memo = new Memo<Arrival>();
  const choice = { letsIn: false };
  const arrival = (): Arrival =>
    memo.get([diary.book, choice.letsIn], () => arrivalOf(model, opened, choice.letsIn));
  const mistimed = opened.flatMap((each) => each.mistimed).length;
  // A diary past the limits is refused here, and not at each redraw.
  arrival();

  const accept = (): void => {
    const { fresh, conflicts } = arrival();
    const name = bothFrom(TODAY_TEXTS, (text) => text.added(countOf(fresh)));
    model.showDayOf(Math.min(model.now, (conflicts.at(-1) ?? fresh.sightings.at(-1))?.at ?? model.now));
    diary.change(name, { added: fresh.sightings, wins: fresh.wins }, { offer: true });
    host.dialog(undefined);
  };

  const summary = ({ fresh, conflicts }: Arrival): TemplateResult => {
    const { text } = model;
    const times = [...fresh.sightings, ...fresh.wins].map(({ at }) => at).sort((a, b) => a - b);
    const [first = 0, last = 0] = [times[0], times.at(-1)];
    const line = ({ at, cause }: Conflict): TemplateResult =>
      html`<li>${model.moment(at)}: ${DIARY_TEXTS[host.lang].causes[cause][0]}</li>`;
    const warning = html`<div class="note">
      <p>${text.mergeConflicts(conflicts.length)}</p>
      <ul>${conflicts.slice(-MOST_LISTED).map(line)}</ul>
    </div>`;
    return html`<p>${text.mergeSummary(times.length, model.moment(first), model.moment(last))}</p>
      ${conflicts.length > 0 ? warning : nothing}
      <p class="hint">${text.mergeKeeps}</p>
      <div class="row">
        ${button(host, { name: "merge", label: text.merge, kind: "primary", press: accept })}
        ${button(host, { name: "cancel", label: text.notNow, press: () => host.dialog(undefined) })}
      </div>`;
  };

  const content = (): TemplateResult => {
    const { text } = model;
    const { fresh, keptOut } = arrival();
    const change = (letsIn: boolean): unknown => Object.assign(choice, { letsIn });
    const corrections = html`<div>
      <p>${text.keptOut(keptOut)}</p>
      ${checkbox(host, { name: "let-in", label: DIARY_TEXTS[host.lang].letIn, value: choice.letsIn, change })}
    </div>`;
    return html`${keptOut > 0 ? corrections : nothing}
    ${mistimed > 0 ? html`<p class="note">${text.skipped(mistimed)}</p>` : nothing}
    ${countOf(fresh) > 0 ? summary(arrival()) : html`<p>${text.nothingNew}</p>`}`;
  };
  host.dialog({ title: model.text.mergeTitle, content, ...(closed && { closed }) });
}
