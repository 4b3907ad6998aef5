// A scenario as a link's payload or a file: a version, a view and that game's snapshot.
import * as v from "valibot";
import { Refusal } from "../kit/refusal.ts";
import { anyObject, checked, whole } from "../kit/shape.ts";
import type { ViewName } from "./contract.ts";
import { refusal } from "./texts.ts";

export interface Scenario {
  view: ViewName;
  state: unknown;
}

const FORMAT = "bingo-book-scenario";
const VERSION = 1;
const MAX_PAYLOAD_CHARS = 32_000;
const MAX_INFLATED_BYTES = 256 << 10;

const brokenLink = (): Refusal => refusal((text) => text.brokenLink);
const tooBig = (): Refusal => refusal((text) => text.tooBigForLink);

function checkVersion(version: number): void {
  if (version > VERSION) throw refusal((text) => text.newerScenario(version));
}

const scenarioOf = (value: unknown, views: readonly ViewName[]): Scenario =>
  checked(v.object({ view: v.picklist(views), state: anyObject }), value, "scenario");

const pipe = (input: BlobPart, through: CompressionStream | DecompressionStream): Promise<ArrayBuffer> =>
  new Response(new Blob([input]).stream().pipeThrough(through)).arrayBuffer();

/**
 * `1.` then zlib data (whose checksum catches a cut) in base64url, and a last `z`: chat apps drop
 * a `-` or `_` that ends a link.
 */
export async function toPayload(scenario: Scenario): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(scenario));
  if (json.length > MAX_INFLATED_BYTES) throw tooBig();
  const bytes = new Uint8Array(await pipe(json, new CompressionStream("deflate")));
  if (bytes.length > MAX_PAYLOAD_CHARS * 0.74) throw tooBig();
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Takes a whole link too, and forgives line breaks and the punctuation of a sentence around it. */
export async function fromPayload(typed: string, views: readonly ViewName[]): Promise<Scenario> {
  if (typed.length > MAX_PAYLOAD_CHARS) throw tooBig();
  const payload = typed.slice(typed.lastIndexOf("#") + 1).replace(/\s|%20|%0[AD]/gi, "");
  const [, version, rest = ""] = /^([1-9]\d{0,5})\.(.*)$/.exec(payload) ?? [];
  if (!version) throw brokenLink();
  checkVersion(Number(version));
  try {
    const base64 = /^([\w-]+)z(?:[.,;:!?)\]>'"]|%22|%3E)*$/i.exec(rest)?.[1] ?? "";
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    const json = await pipe(bytes, new DecompressionStream("deflate"));
    if (json.byteLength > MAX_INFLATED_BYTES) throw tooBig();
    return scenarioOf(JSON.parse(new TextDecoder().decode(json)), views);
  } catch (error) {
    throw error instanceof Refusal ? error : brokenLink();
  }
}

export const toFile = (scenario: Scenario): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...scenario });

export function fromFile(text: string, views: readonly ViewName[]): Scenario {
  let file: Record<string, unknown> | undefined;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw refusal((text) => text.notJson);
  }
  if (file?.format !== FORMAT) throw refusal((text) => text.notScenario);
  checkVersion(checked(whole(1, 999_999), file.version, "version"));
  return scenarioOf(file, views);
}
