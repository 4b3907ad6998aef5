// Values typed into the rules' form and refused, each tried again whenever the rules change; and the reset.

import type { TemplateResult } from "lit-html";
import { describeRules, type Rules } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import type { HuntSession } from "../../model/session.ts";
import { ruleName, valueAt } from "./differences.ts";
import { RULES_TEXTS } from "./texts.ts";

export interface Refused {
  typed: string;
  /** Absent if the text could not even be read. */
  value?: unknown;
  error?: unknown;
}

function withValue(rules: Rules, path: string, value: unknown): Rules {
  const [copy, keys] = [structuredClone(rules), path.split(".")];
  const key = keys.pop() as string;
  Object.assign((keys.length > 0 ? valueAt(copy, keys.join(".")) : copy) as object, { [key]: value });
  return copy;
}

export class Draft {
  readonly refused = new Map<string, Refused>();

  /** Holds a field's text until `settle` finds that it fits. */
  enter(path: string, typed: string, read: (typed: string) => unknown): void {
    try {
      this.refused.set(path, { typed, value: read(typed) });
    } catch (error) {
      this.refused.set(path, { typed, error });
    }
  }

  /** `rules` with every held value that the engine takes. One of them may make room for another. */
  settle(rules: Rules): Rules {
    for (const [path, held] of this.refused) {
      if (held.value === undefined) continue;
      try {
        const taken = describeRules(withValue(rules, path, held.value)).rules;
        this.refused.delete(path);
        return this.settle(taken);
      } catch (error) {
        held.error = error;
      }
    }
    return rules;
  }
}

const drafts = new WeakMap<HuntSession, Draft>();

/** A draft outlives the form, so that a look at another view loses no typing. */
export function draftOf(session: HuntSession): Draft {
  const draft = drafts.get(session) ?? new Draft();
  drafts.set(session, draft);
  return draft;
}

export const refusedNames = (session: HuntSession): string =>
  [...draftOf(session).refused.keys()].map((path) => ruleName(session.host.lang, path)).join("; ");

/** Throws while the draft holds a refused value. */
export function checkDraft(session: HuntSession): void {
  const names = refusedNames(session);
  if (names) throw refusalFrom(RULES_TEXTS, (text) => text.notShared(names));
}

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
