// Reminds shortly before each attempt in the player's hours, for as long as the page is open.
import init, { serverDate } from "#engine/hunt/bingo_book.js";
import wasm from "#engine/hunt/bingo_book_bg.wasm";
import type { Host } from "../../../../kit/host.ts";
import { loadEngine } from "../../../../shell/engine.ts";
import { Diary } from "../diary/diary.ts";
import { MINUTE } from "../diary/server-clock.ts";
import { remind, wakeSound } from "./alert.ts";
import { REMINDER_CHOICE } from "./choice.ts";

/** Polled, since one long timer would be late after a phone has slept. */
const CHECK_MS = 10_000;

const watched = new WeakSet<Host>();

export async function watchForReminders(host: Host): Promise<void> {
  // The page may be showing another game.
  await loadEngine(init, wasm);
  if (watched.has(host)) return;
  watched.add(host);
  const choice = host.playerData(REMINDER_CHOICE);
  // If the sound can't wake, the chime says so when it is due.
  const allowSound = (): unknown => choice.value.isOn && wakeSound().catch(() => {});
  for (const type of ["click", "keydown"]) addEventListener(type, allowSound);
  const diary = new Diary(host);
  let reminded = 0;
  const check = (): void => {
    const { isOn, minutesBefore, level } = choice.value;
    if (!isOn) return;
    const { forecast, evening } = diary.report(diary.timeAt(Date.now()));
    const [next] = forecast.attempts;
    if (!next || next.at === reminded || next.at !== evening.attempts[0]) return;
    const isNear = serverDate(next.at, diary.settings.zone).getTime() - Date.now() <= minutesBefore * MINUTE;
    if (!isNear || next.exactly * 100 < level - 1e-9) return;
    reminded = next.at;
    remind(host, next, `bingo-book-attempt-${next.at}`);
  };
  setInterval(check, CHECK_MS);
}
