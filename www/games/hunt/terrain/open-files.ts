import type { TerrainContext } from "./context.ts";

/** Opens the map files dialog, which loads on demand, and gives it any files already picked. An embed has none. */
export function openMapFiles(session: TerrainContext, files: File[] = []): void {
  if (session.host.embedded) return;
  import("./files-dialog.ts")
    .then(({ openFilesDialog }) => openFilesDialog(session, files))
    .catch(session.host.fail);
}
