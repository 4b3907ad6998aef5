// A scenario as a link's payload or a file: a version, a view and that game's snapshot.
import * as v from "valibot";
import { anyObject, checked, shortText, whole } from "../kit/shape.ts";
import type { ViewName } from "./contract.ts";
import * as payloads from "./payload.ts";
import { refusal } from "./texts.ts";

export interface Scenario {
  view: ViewName;
  state: unknown;
  /** What the player calls it. A link carries none. */
  name?: string | undefined;
}

export const SCENARIO_FORMAT = "bingo-book-scenario";
export const MAX_NAME_LENGTH = 60;
const VERSION = 1;

function checkVersion(version: number): void {
  if (version > VERSION) throw refusal((text) => text.newerScenario(version));
}

function scenarioOf(value: unknown, views: readonly ViewName[]): Scenario {
  const name = v.optional(shortText(2 * MAX_NAME_LENGTH));
  return checked(v.object({ view: v.picklist(views), state: anyObject, name }), value, "scenario");
}

export const toPayload = ({ view, state }: Scenario): Promise<string> =>
  payloads.toPayload({ version: VERSION, value: { view, state } });

export async function fromPayload(typed: string, views: readonly ViewName[]): Promise<Scenario> {
  // A later version may pack its data in another way.
  checkVersion(payloads.labelOf(typed).version);
  return scenarioOf((await payloads.fromPayload(typed)).value, views);
}

export const toFile = ({ name, view, state }: Scenario): string =>
  JSON.stringify({ format: SCENARIO_FORMAT, version: VERSION, name, view, state });

export function parseFile(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw refusal((text) => text.notJson);
  }
}

export function fromFile(text: string, views: readonly ViewName[]): Scenario {
  const file = parseFile(text);
  if (file?.format !== SCENARIO_FORMAT) throw refusal((text) => text.notScenario);
  checkVersion(checked(whole(1, 999_999), file.version, "version"));
  return scenarioOf(file, views);
}
