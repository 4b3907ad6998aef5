// The small marks on a rule that is assumed or changed.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { assumedMark, sourceTag } from "../../../../kit/controls.ts";
import type { HuntSession } from "../../model/session.ts";
import { valueAt } from "./differences.ts";
import type { Topic } from "./texts.ts";
import { RULES_TEXTS, readingInForce } from "./texts.ts";

/** The small mark that opens an assumed rule's explanation and switch. */
export const ruleMark = (session: HuntSession, topic: Topic): TemplateResult =>
  assumedMark(session.host, RULES_TEXTS[session.host.lang].titles[topic], {
    load: () =>
      import("./readings.ts").then(
        ({ reading }) =>
          () =>
            reading(session, topic),
      ),
  });

/** Names the reading in force beside its mark, so that a published figure nearby does not look assumed. */
export function readingNote(session: HuntSession, topic: Topic): TemplateResult {
  const note = readingInForce(session.host.lang, session.facts.rules, topic);
  return html`<span class="reading-note">${note} ${ruleMark(session, topic)}</span>`;
}

/** For beside a published figure, such as "share.range". It shows only while that rule is changed. */
export const changedMark = (session: HuntSession, path: string): TemplateResult | typeof nothing =>
  valueAt(session.facts.changes, path) === undefined ? nothing : sourceTag(session.host, "changed");

/** One mark for beside a rank's reward, if either of its figures is changed. */
export function rewardMark(session: HuntSession, rank: Rank): unknown {
  const marks = ["certificates", "zeny"].map((figure) => changedMark(session, `ranks.${rank}.${figure}`));
  return marks.find((mark) => mark !== nothing) ?? nothing;
}
