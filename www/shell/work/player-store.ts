// What belongs to the player and to no scenario, such as the diary.
import * as v from "valibot";
import type { DataKind, PlayerData } from "../../kit/player-data.ts";
import { checked, whole } from "../../kit/shape.ts";
import { parseFile } from "../scenario.ts";
import { refusal } from "../texts.ts";
import { type Revisions, randomId } from "./revisions.ts";

export const PLAYER_KEY = /^player:([\w-]+):/;

/** An imported revision sorts after the player's own, so `merge` gets it as `theirs`. */
export const playerKey = (kind: string, source: "edit" | "import"): string =>
  `player:${kind}:${source}-${randomId()}`;

export function readRevision<T>(kind: DataKind<T>, text: string): T {
  const { version, value } = checked(
    v.object({ version: whole(1), value: v.unknown() }),
    parseFile(text),
    kind.name,
  );
  if (version > kind.version) throw refusal((text) => text.newerData);
  return kind.read(value, version);
}

/** Merges every stored revision of a kind. One that can't be read is reported, and left as it is. */
export function storedData<T>(
  kind: DataKind<T>,
  revisions: Revisions,
  report: (error: unknown, key: string) => void,
): PlayerData<T> {
  let known: { keys: string; merged: string[]; value: T } | undefined;
  const reported = new Set<string>();
  const storedKeys = (): string[] =>
    revisions.keys().filter((key) => PLAYER_KEY.exec(key)?.[1] === kind.name);

  function newest(): { merged: string[]; value: T } {
    const keys = storedKeys();
    if (known?.keys === keys.join()) return known;
    const next = { keys: keys.join(), merged: [] as string[], value: kind.empty() };
    for (const key of keys) {
      const text = revisions.read(key);
      if (text === undefined) continue;
      try {
        const value = readRevision(kind, text);
        next.value = next.merged.length > 0 ? kind.merge(next.value, value) : value;
        next.merged.push(key);
      } catch (error) {
        if (!reported.has(key)) report(error, key);
        reported.add(key);
      }
    }
    known = next;
    return next;
  }

  return {
    get value() {
      return newest().value;
    },
    update(change) {
      const before = newest();
      const value = change(before.value);
      const key = playerKey(kind.name, "edit");
      const others = (known?.keys.split(",") ?? []).filter((each) => each && !before.merged.includes(each));
      const text = JSON.stringify({ version: kind.version, value: kind.pack ? kind.pack(value) : value });
      revisions.write(key, text, before.merged);
      known = { keys: [...others, key].sort().join(), merged: [key], value };
    },
  };
}
