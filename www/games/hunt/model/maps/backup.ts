// The visitor's maps in the file that holds everything: a map_cache.dat, in base64.
import * as v from "valibot";
import type { BackupPart } from "../../../../kit/player-data.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { MapSet } from "./map-set.ts";
import { openOwnMaps, ownMapsIfAny } from "./stored.ts";
import { MAP_FILE_TEXTS } from "./texts.ts";

const VERSION = 1;
const SAVED = v.object({ version: v.literal(VERSION), cache: v.string() });
const NEWER = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

function mapsOf(saved: unknown): MapSet {
  try {
    return MapSet.of([Uint8Array.from(atob(v.parse(SAVED, saved).cache), (char) => char.charCodeAt(0))]);
  } catch {
    throw refusalFrom(MAP_FILE_TEXTS, (text) => (v.is(NEWER, saved) ? text.newerBackup : text.damagedBackup));
  }
}

export const part: BackupPart = {
  async save() {
    const own = await ownMapsIfAny();
    await own?.reread();
    const cache = own?.export();
    if (!cache && own?.warning) throw own.warning;
    const binary = cache && Array.from(cache, (byte) => String.fromCharCode(byte)).join("");
    return binary && { version: VERSION, cache: btoa(binary) };
  },

  async restore(saved) {
    const own = await openOwnMaps();
    await own.fillIn(mapsOf(saved));
    if (own.warning) throw own.warning;
  },
};
