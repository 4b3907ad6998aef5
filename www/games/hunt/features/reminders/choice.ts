// Whether and when the player wants to be reminded, version 1. Small, since every visit reads it.
import * as v from "valibot";
import type { DataKind } from "../../../../kit/player-data.ts";
import { checked, whole } from "../../../../kit/shape.ts";

export interface ReminderChoice {
  isOn: boolean;
  minutesBefore: number;
  /** The least chance of an S, in percent, that is worth a reminder. */
  level: number;
}

const SCHEMA = v.object({ isOn: v.boolean(), minutesBefore: whole(1, 30), level: whole(0, 100) });

export const REMINDER_CHOICE: DataKind<ReminderChoice> = {
  name: "reminders",
  version: 1,
  empty: () => ({ isOn: false, minutesBefore: 3, level: 0 }),
  read: (stored) => checked(SCHEMA, stored, "reminders"),
  merge: (mine) => mine,
};
