// What staff have told this view besides the rules, as links and storage hold it.

import * as v from "valibot";
import { huntLimits } from "#engine/hunt/bingo_book.js";
import { checked, whole } from "../../../../kit/shape.ts";
import type { InputsKind } from "../../model/session.ts";

/** The spans that a goal can be for, in days. */
export const PERIODS = [1, 7, 30] as const;
export const MAX_AMOUNT = 1e12;

const goal = v.object({
  bound: v.picklist(["at-least", "at-most"]),
  amount: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_AMOUNT)),
  days: v.picklist(PERIODS),
});

const schema = () =>
  v.object({
    version: v.literal(1),
    goals: v.object({ S: goal, certificates: goal, zeny: goal }),
    killMinutes: whole(0, huntLimits().killMinutes),
    /** The readings are how the server already works, and not part of the change. */
    sharesReadings: v.boolean(),
  });

export type Inputs = v.InferOutput<ReturnType<typeof schema>>;
export type TypedGoal = v.InferOutput<typeof goal>;

const DEFAULTS: Inputs = {
  version: 1,
  goals: {
    S: { bound: "at-least", amount: 1, days: 1 },
    certificates: { bound: "at-most", amount: 250, days: 1 },
    zeny: { bound: "at-most", amount: 2_000_000, days: 1 },
  },
  killMinutes: 0,
  sharesReadings: false,
};

export const STAFF_INPUTS: InputsKind<Inputs> = {
  name: "staff",
  read: (saved) => checked(schema(), saved ?? DEFAULTS, "staff"),
  pack: (inputs) => inputs,
  keepsUnsound: true,
};
