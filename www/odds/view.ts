import type { HuntSession } from "../hunt/session.ts";
import type { View } from "../shell/contract.ts";

export function createView(_session: HuntSession): View {
  throw new Error("The odds have no view yet.");
}
