// The next attempt in real time.
import { refusalFrom } from "../../../../kit/refusal.ts";
import type { Engine } from "./engine.ts";
import type { Setup } from "./explainer.ts";
import { PART_TEXTS } from "./texts.ts";

const MINUTE_MS = 60_000;
const DAY_MINUTES = 1440;

export interface NextAttempt {
  /** On the server's clock. */
  at: number;
  isTomorrow: boolean;
  date: Date;
  minutesLeft: number;
}

/** A mistaken zone is refused as the option that it came from. */
function minutesIn(engine: Engine, zone: string | undefined, instant: number): number {
  try {
    return engine.serverMinutes(instant, zone);
  } catch (error) {
    throw zone ? refusalFrom(PART_TEXTS, (text) => text.badZone(zone.slice(0, 40))) : error;
  }
}

export function nextAttempt({ engine, facts, options }: Setup): NextAttempt {
  const zone = options.zone;
  const instant = Date.now();
  const now = minutesIn(engine, zone, instant);
  const at = engine.attemptAfter(now, facts.changes);
  const date = engine.serverDate(at, zone);
  return {
    at,
    isTomorrow: Math.floor(at / DAY_MINUTES) > Math.floor(now / DAY_MINUTES),
    date,
    minutesLeft: Math.ceil((date.getTime() - instant) / MINUTE_MS),
  };
}

/** Calls `tick` as each minute of the clock begins. Returns what stops it. */
export function everyMinute(tick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(
      () => {
        wait();
        tick();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  };
  wait();
  // A sleeping phone's timers stand still.
  document.addEventListener("visibilitychange", tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}
