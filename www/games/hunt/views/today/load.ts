import { startOdds } from "../../engines/odds.ts";
import { afterChoice } from "../../engines/start.ts";
import { createView } from "./view.ts";

export async function load(): Promise<{ createView: typeof createView }> {
  await afterChoice(startOdds);
  return { createView };
}
