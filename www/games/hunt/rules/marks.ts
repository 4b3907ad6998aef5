// The small marks on a rule that is assumed or changed.
import { html, nothing, type TemplateResult } from "lit-html";
import { assumedMark, sourceTag } from "../../../kit/controls.ts";
import { formatHour } from "../../../kit/format.ts";
import type { HuntSession } from "../session.ts";
import { valueAt } from "./paths.ts";
import { READING_TEXTS } from "./reading-texts.ts";
import { reading, type Topic } from "./readings.ts";

/** The small mark that opens an assumed rule's explanation and switch. */
export const ruleMark = (session: HuntSession, topic: Topic): TemplateResult =>
  assumedMark(session.host, READING_TEXTS[session.host.lang].titles[topic], () => reading(session, topic));

/** Names the reading in force beside its mark, so that a published figure nearby does not look assumed. */
export function readingNote(session: HuntSession, topic: Topic): TemplateResult {
  const text = READING_TEXTS[session.host.lang];
  const { draw, pity, share, schedule } = session.facts.rules;
  const names = {
    draw: text.draws[draw][0],
    pity: text.countChoices[pity.counts === "spawns" ? 0 : 1],
    metric: text.metrics[share.metric][0],
    schedule: formatHour(schedule.lastHour * 60 + schedule.minute),
  };
  const name = names[topic]?.replace(/ \(.*/, "").toLowerCase() ?? "";
  return html`<span class="reading-note">${text.notes[topic](name)} ${ruleMark(session, topic)}</span>`;
}

/** For beside a published figure, such as "share.range". It shows only while that rule is changed. */
export const changedMark = (session: HuntSession, path: string): TemplateResult | typeof nothing =>
  valueAt(session.facts.changes, path) === undefined ? nothing : sourceTag(session.host, "changed");
