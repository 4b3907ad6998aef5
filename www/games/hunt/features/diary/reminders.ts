// A sound and a notification shortly before an attempt, for as long as the page is open.
import { serverDate } from "#engine/hunt/bingo_book.js";
import { formatChance, formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { Diary } from "./diary.ts";
import { REMINDER_CHOICE } from "./reminder-choice.ts";
import { MINUTE } from "./server-clock.ts";
import { DIARY_TEXTS } from "./texts.ts";

/** Polled, since one long timer would be late after a phone has slept. */
const CHECK_MS = 10_000;
const CHIME_HZ = [660, 880, 1320];

const watched = new WeakSet<Host>();
let audio: AudioContext | undefined;

/** A browser allows sound only after a tap or a key. */
function allowSound(): void {
  audio ??= new AudioContext();
  audio.resume();
}

function chime(sound: AudioContext): void {
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = sound.currentTime + index * 0.18;
    const [tone, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

export const notificationState = (): NotificationPermission =>
  "Notification" in window ? Notification.permission : "denied";

async function notify(title: string, body: string): Promise<void> {
  if (notificationState() !== "granted") return;
  // The tag makes two tabs show one. Android shows them only through a service worker.
  const options = { body, tag: "bingo-book-attempt" };
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) await worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => window.focus();
}

function remind(host: Host, at: number, chance: number): void {
  const text = DIARY_TEXTS[host.lang];
  const [title, body] = [text.reminder(formatHour(at)), text.reminderChance(formatChance(host.lang, chance))];
  if (audio?.state === "running") chime(audio);
  host.notify(`${title}. ${body}`);
  notify(title, body).catch(host.fail);
}

/** Call from a tap. */
export async function tryReminder(host: Host, diary: Diary): Promise<void> {
  allowSound();
  const [next] = diary.report(diary.timeAt(Date.now())).forecast.attempts;
  await audio?.resume();
  if (next) remind(host, next.at, next.exactly);
}

/** Call from the tap that turns reminders on. */
export function askToRemind(host: Host): void {
  allowSound();
  if (notificationState() === "default") Notification.requestPermission().then(() => host.update());
  watchForReminders(host).catch(host.fail);
}

export async function watchForReminders(host: Host): Promise<void> {
  if (watched.has(host)) return;
  watched.add(host);
  for (const type of ["click", "keydown"]) addEventListener(type, allowSound, { once: true });
  const diary = new Diary(host);
  let reminded = 0;
  const check = (): void => {
    const { isOn, minutesBefore, level } = host.playerData(REMINDER_CHOICE).value;
    if (!isOn) return;
    const { forecast, evening } = diary.report(diary.timeAt(Date.now()));
    const [next] = forecast.attempts;
    if (!next || next.at === reminded || next.at !== evening.attempts[0]) return;
    const isNear = serverDate(next.at, diary.settings.zone).getTime() - Date.now() <= minutesBefore * MINUTE;
    if (!isNear || next.exactly * 100 < level - 1e-9) return;
    reminded = next.at;
    remind(host, next.at, next.exactly);
  };
  setInterval(check, CHECK_MS);
}
