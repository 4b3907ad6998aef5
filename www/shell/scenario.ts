// A scenario as a link's payload or a file: a version, a view and that game's snapshot.
import { Refusal } from "../kit/refusal.ts";
import { asChoice, asRecord, asWhole } from "../kit/shape.ts";
import { VIEW_NAMES, type ViewName } from "./contract.ts";

export interface Scenario {
  view: ViewName;
  state: unknown;
}

const FORMAT = "bingo-book-scenario";
const VERSION = 1;
const MAX_PAYLOAD_CHARS = 32_000;
const MAX_INFLATED_BYTES = 256 << 10;

const brokenLink = (): Refusal =>
  new Refusal(
    "O link está cortado ou corrompido. Peça para enviarem de novo, inteiro.",
    "The link is cut or corrupt. Ask for the whole link again.",
  );
const tooBig = (): Refusal =>
  new Refusal(
    "O cenário é grande demais para um link. Use um arquivo.",
    "The scenario is too big for a link. Use a file.",
  );

function checkVersion(version: number): void {
  if (version <= VERSION) return;
  throw new Refusal(
    `Este cenário (versão ${version}) vem de um Bingo Book mais novo. Recarregue a página para atualizar.`,
    `This scenario (version ${version}) comes from a newer Bingo Book. Reload the page to update.`,
  );
}

function scenarioOf(value: unknown): Scenario {
  const { view, state } = asRecord(value, "scenario");
  return { view: asChoice(view, "view", VIEW_NAMES), state: asRecord(state, "state") };
}

/** Stops at `limit`, so a small link can't inflate to fill memory. */
async function pipe(
  input: BlobPart,
  through: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array> {
  const reader = new Blob([input]).stream().pipeThrough(through).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > limit) {
      reader.cancel();
      throw tooBig();
    }
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * `1.` then zlib data (whose checksum catches a cut) in base64url, and a last `z`: chat apps drop
 * a `-` or `_` that ends a link.
 */
export async function toPayload(scenario: Scenario): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(scenario));
  if (json.length > MAX_INFLATED_BYTES) throw tooBig();
  const bytes = await pipe(json, new CompressionStream("deflate"), MAX_PAYLOAD_CHARS * 0.74);
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Takes a whole link too, and forgives line breaks and the punctuation of a sentence around it. */
export async function fromPayload(typed: string): Promise<Scenario> {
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
    const json = await pipe(bytes, new DecompressionStream("deflate"), MAX_INFLATED_BYTES);
    return scenarioOf(JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    throw error instanceof Refusal ? error : brokenLink();
  }
}

export const toFile = (scenario: Scenario): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...scenario });

export function fromFile(text: string): Scenario {
  let file: Record<string, unknown> | undefined;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new Refusal("O arquivo está cortado ou não é JSON.", "The file is cut short, or is not JSON.");
  }
  if (file?.format !== FORMAT) {
    throw new Refusal(
      "O arquivo não é um cenário do Bingo Book. Um arquivo de regras se abre em Regras.",
      "The file is not a Bingo Book scenario. A rules file opens under Rules.",
    );
  }
  checkVersion(asWhole(file.version, "version", 1, 999_999));
  return scenarioOf(file);
}
