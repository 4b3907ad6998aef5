// Values typed into the rules' form and refused. Each is tried again whenever the rules change.
import { describeRules, type Rules } from "#engine/hunt/bingo_book.js";
import type { HuntSession } from "../../model/session.ts";
import { valueAt } from "./paths.ts";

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
