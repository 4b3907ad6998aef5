// The diary in "Meus cenários", whichever game is showing: its imports, and its place in the bin.
import init, { editDiary, mergeDiaries } from "#engine/hunt/bingo_book.js";
import wasm from "#engine/hunt/bingo_book_bg.wasm";
import { bothFrom } from "../../../../kit/language.ts";
import type { ListedKind } from "../../../../kit/player-data.ts";
import { loadEngine } from "../../../../shell/engine.ts";
import { countOf } from "./sightings.ts";
import { STORED_DIARY, type StoredDiary } from "./stored.ts";
import { DIARY_TEXTS } from "./texts.ts";

const LISTED_DIARY: ListedKind<StoredDiary> = {
  ...STORED_DIARY,
  describeImport(mine, theirs) {
    const { added, keptOut } = mergeDiaries(mine.book, theirs.book);
    const line = bothFrom(DIARY_TEXTS, (text) => text.imported(countOf(added), countOf(keptOut)));
    const label = bothFrom(DIARY_TEXTS, (text) => text.letIn);
    const change = (diary: StoredDiary): StoredDiary => ({
      ...diary,
      book: editDiary(diary.book, { added: keptOut }),
    });
    return { line, ...(countOf(keptOut) > 0 && { offer: { label, change } }) };
  },
  binned: ({ bin }) =>
    bin.map(({ id, deleted, entries }) => ({
      id,
      deleted,
      name: bothFrom(DIARY_TEXTS, (text) => text.binned(countOf(entries))),
    })),
  unbin(diary, id) {
    const entries = diary.bin.find((each) => each.id === id)?.entries ?? {};
    const bin = diary.bin.filter((each) => each.id !== id);
    return { ...diary, book: mergeDiaries(diary.book, entries).diary, bin };
  },
  emptyBin: (diary) => ({ ...diary, bin: [] }),
};

export async function listedDiary(): Promise<ListedKind<StoredDiary>> {
  await loadEngine(init, wasm);
  return LISTED_DIARY;
}
