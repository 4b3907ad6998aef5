// Checks the page's own parts of a scenario, which may come from anybody's link.
import * as v from "valibot";
import type { Texts } from "./language.ts";
import type { Refusal } from "./refusal.ts";
import { refusalFrom } from "./refusal.ts";

const DAMAGED: Texts<(what: string) => string> = {
  "pt-BR": (what) => `O cenário está danificado: "${what}" não é válido.`,
  en: (what) => `The scenario is damaged: "${what}" is not valid.`,
};

export const damaged = (what: string): Refusal => refusalFrom(DAMAGED, (say) => say(what));

/** `value` as `schema` reads it. Refuses it by the path of its first fault, which starts with `what`. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw damaged(path ? `${what}.${path}`.slice(0, 80) : what);
}

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const shortText = (maxLength = 200) => v.pipe(v.string(), v.maxLength(maxLength));

export const listOf = <Item extends v.GenericSchema>(item: Item, maxLength: number) =>
  v.pipe(v.array(item), v.maxLength(maxLength));

/** An object that somebody else checks, such as the engine's save. valibot's `record` takes lists too. */
export const anyObject = v.custom<Record<string, unknown>>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
