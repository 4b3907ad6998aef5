// The engine that reads and writes map files. Most visitors have none, and never download it.
import init, { screenMapFile } from "#engine/maps/bingo_book.js";
import wasm from "#engine/maps/bingo_book_bg.wasm";
import { addProblemTexts } from "../../../kit/problems.ts";
import { loadEngine } from "../../../shell/engine.ts";
import { mapFileProblems } from "./file-problems.ts";
import { MapSet } from "./map-set.ts";

addProblemTexts(mapFileProblems);

export const startReader = (): Promise<void> => loadEngine(init, wasm);

/** Reads until the engine refuses the size, so that an endless answer can't fill memory. */
export async function readResponse(response: Response, name: string): Promise<MapSet> {
  await startReader();
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    size += read.value.length;
    try {
      screenMapFile((chunks[0] ?? read.value).subarray(0, 256), size);
    } catch (error) {
      reader?.cancel();
      throw error;
    }
  }
  return MapSet.of([new Uint8Array(await new Blob(chunks).arrayBuffer())], name);
}
