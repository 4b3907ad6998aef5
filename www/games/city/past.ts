// A save holds every action, so a battle's turns can be undone long after the page that played them closed.
import type { StepName } from "../../kit/history.ts";
import type { CityAction, CityEvent } from "./engine.ts";
import type { Tab } from "./snapshot.ts";
import { STEPS } from "./texts/steps.ts";

export const actionsOf = (save: string): CityAction[] => JSON.parse(save).actions;

export const withActions = (save: string, actions: CityAction[]): string =>
  JSON.stringify({ ...JSON.parse(save), actions });

/** A saved turn of the NPCs for which the game master gave no orders. */
export const isUnordered = (action: CityAction): boolean =>
  typeof action === "object" && "npcs" in action && Object.keys(action.npcs).length === 0;

const editsTechniques = (action: CityAction): boolean =>
  typeof action === "object" && ("setTechnique" in action || "removeTechnique" in action);

function roundOfLastTurn(log: CityEvent[]): number {
  const turn = log.findLastIndex(({ kind }) => !["round", "thrown", "end"].includes(kind));
  const heading = log.findLast((event, place) => place < turn && event.kind === "round");
  return heading?.kind === "round" ? heading.round : 1;
}

interface PastStep {
  name: StepName;
  tab: Tab;
  /** How many actions came before it. */
  start: number;
}

/** The step that the last actions were, cut as the session cuts its own. */
export function lastStep(actions: CityAction[], log: CityEvent[], autoNpcs: boolean): PastStep | undefined {
  const [last, start] = [actions.at(-1), actions.length - 1];
  if (!last) return undefined;
  if (last === "stop") return { name: STEPS.stopped, tab: "battle", start };
  if (editsTechniques(last)) return { name: STEPS.techniques, tab: "setup", start };
  if (!autoNpcs || !isUnordered(last))
    return { name: STEPS.turn(roundOfLastTurn(log)), tab: "battle", start };
  const first = actions.findLastIndex((action) => !isUnordered(action)) + 1;
  return { name: first === 0 ? STEPS.opening : STEPS.replies, tab: "battle", start: first };
}
