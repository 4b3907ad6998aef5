// Any value as the part of a link after its `#`, made to survive chats and forums.
import { Refusal } from "../kit/refusal.ts";
import { refusal } from "./texts.ts";

export interface Payload {
  /** The view that the value is for. A scenario names none: it is for the shell. */
  view?: string;
  version: number;
  value: unknown;
}

const MAX_CHARS = 32_000;
const MAX_INFLATED_BYTES = 256 << 10;
/** Bounds the tries at finding the closing `z` among words that ran into the link. */
const MAX_ENDINGS = 8;
const PAYLOAD = /(?:^|#)([a-z]*)([1-9]\d{0,5})\.([\w-]*)/;

const broken = (): Refusal => refusal((text) => text.brokenLink);
const tooBig = (): Refusal => refusal((text) => text.tooBigForLink);

const pipe = (input: BlobPart, through: CompressionStream | DecompressionStream): Promise<ArrayBuffer> =>
  new Response(new Blob([input]).stream().pipeThrough(through)).arrayBuffer();

/**
 * The view, the version and a dot, then zlib data (whose checksum catches a cut) in base64url, and a last
 * `z`: chat apps drop a `-` or `_` that ends a link.
 */
export async function toPayload({ view = "", version, value }: Payload): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(value));
  if (json.length > MAX_INFLATED_BYTES) throw tooBig();
  const bytes = new Uint8Array(await pipe(json, new CompressionStream("deflate")));
  if (bytes.length > MAX_CHARS * 0.74) throw tooBig();
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${view}${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Undoes percent-encoding, and drops the blanks and invisible breaks that wrap a long word. */
function unwrapped(typed: string): string {
  const text = new URLSearchParams(`=${typed.replaceAll("&", "%26")}`).get("") ?? "";
  return text.replace(/[\s\p{Cf}]/gu, "");
}

/** What a payload says of itself before its data, even if that is cut. */
export function labelOf(typed: string): Omit<Payload, "value"> {
  const [, view, version = 0] = PAYLOAD.exec(unwrapped(typed)) ?? [];
  return { ...(view && { view }), version: Number(version) };
}

async function inflate(base64: string): Promise<unknown> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const json = await pipe(
    Uint8Array.from(binary, (char) => char.charCodeAt(0)),
    new DecompressionStream("deflate"),
  );
  if (json.byteLength > MAX_INFLATED_BYTES) throw tooBig();
  return JSON.parse(new TextDecoder().decode(json));
}

/** Takes a whole link too, and ignores whatever follows the payload. */
export async function fromPayload(typed: string): Promise<Payload> {
  if (typed.length > MAX_CHARS) throw tooBig();
  const data = PAYLOAD.exec(unwrapped(typed))?.[3] ?? "";
  for (const ending of [...data.matchAll(/z/g)].slice(-MAX_ENDINGS).reverse()) {
    try {
      return { ...labelOf(typed), value: await inflate(data.slice(0, ending.index)) };
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
  }
  throw broken();
}
