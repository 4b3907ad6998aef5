// A dropped folder arrives as a `File` that can't be read. Its content is within reach only during the drop.

const folders = new WeakMap<File, FileSystemDirectoryEntry>();

/** Call it in the `drop` handler itself. */
export function droppedFiles({ items }: DataTransfer): File[] {
  return [...items].flatMap((item) => {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    if (file && entry?.isDirectory) folders.set(file, entry as FileSystemDirectoryEntry);
    return file ?? [];
  });
}

/** The folder that one of `droppedFiles` stands for, if it is one. */
export const folderOf = (file: File): FileSystemDirectoryEntry | undefined => folders.get(file);
