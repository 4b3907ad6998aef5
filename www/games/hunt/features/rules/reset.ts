import type { TemplateResult } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import type { HuntSession } from "../../model/session.ts";
import { draftOf } from "./draft.ts";
import { RULES_TEXTS } from "./texts.ts";

/** Goes back to the default rules, and drops what was typed and refused. */
export function resetButton(session: HuntSession): TemplateResult {
  const { host, facts } = session;
  const [text, { refused }] = [RULES_TEXTS[host.lang], draftOf(session)];
  const isChanged = Object.keys(facts.changes).length > 0;
  return button(host, {
    name: "reset-rules",
    label: text.reset,
    disabled: !isChanged && refused.size === 0,
    press() {
      refused.clear();
      session.setRules(
        {},
        bothFrom(RULES_TEXTS, (say) => say.wasReset),
        { offer: true },
      );
    },
  });
}
