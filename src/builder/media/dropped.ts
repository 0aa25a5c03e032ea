import { kindOf } from './names.js';

/** A reader gives a folder's entries a hundred at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (!more.length) return entries;
    entries.push(...more);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([file]),
        () => resolve([]),
      ),
    );
  }
  return (await Promise.all((await entriesIn(entry as FileSystemDirectoryEntry)).map(filesIn))).flat();
}

/** A folder's pictures and recordings. A Mac keeps a hidden twin of each, whose name starts with a full stop. */
export const mediaAmong = (files: readonly File[]): File[] =>
  files.filter((file) => kindOf(file) && !file.name.startsWith('.'));

/** The files that were dropped, and those that are `wanted` of the folders that were. */
export async function droppedFiles(
  { items }: DataTransfer,
  wanted: (files: File[]) => File[],
): Promise<File[]> {
  // The items can be read only during the event, so all of that is done before anything is awaited.
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry).then(wanted) : Promise.resolve(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
