// The small marks on a rule that is assumed or changed.
import { html, nothing, type TemplateResult } from "lit-html";
import { assumedMark, sourceTag } from "../../../kit/controls.ts";
import type { HuntSession } from "../session.ts";
import { valueAt } from "./paths.ts";
import { READING_NAMES, readingInForce } from "./reading-names.ts";
import type { Topic } from "./readings.ts";

/** The small mark that opens an assumed rule's explanation and switch. */
export const ruleMark = (session: HuntSession, topic: Topic): TemplateResult =>
  assumedMark(session.host, READING_NAMES[session.host.lang].titles[topic], {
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
