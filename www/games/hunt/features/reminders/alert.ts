// How a reminder reaches the player: a chime, a notice on the page and a notification.
import { formatChance, formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { REMINDER_TEXTS } from "./texts.ts";

const CHIME_HZ = [660, 880, 1320];
/** A browser may hold a sound back until the next tap, by when it would mean nothing. */
const LATEST_CHIME_MS = 5000;

let audio: AudioContext | undefined;

/** A browser allows sound only after a tap or a key, and suspends it again for a call or a locked screen. */
export async function wakeSound(): Promise<AudioContext> {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

async function chime(): Promise<void> {
  const asked = performance.now();
  const sound = await wakeSound();
  if (performance.now() - asked > LATEST_CHIME_MS) return;
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = sound.currentTime + index * 0.18;
    const [tone, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** An iPhone's browser has them only once the page is installed. */
export const notificationState = (): NotificationPermission | "missing" =>
  "Notification" in window ? Notification.permission : "missing";

async function notify(title: string, options: NotificationOptions): Promise<void> {
  if (notificationState() !== "granted") return;
  // Android shows them only through a service worker.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) await worker.showNotification(title, options);
  else new Notification(title, options).onclick = () => window.focus();
}

/** A notification silently replaces one with its `tag`, so two tabs share a tag and two hours must not. */
export function remind(host: Host, attempt: { at: number; exactly: number }, tag?: string): void {
  const text = REMINDER_TEXTS[host.lang];
  const title = text.reminder(formatHour(attempt.at));
  const body = text.chance(formatChance(host.lang, attempt.exactly));
  host.notify(`${title}. ${body}`);
  chime().catch(host.fail);
  notify(title, { body, ...(tag && { tag }) }).catch(host.fail);
}
