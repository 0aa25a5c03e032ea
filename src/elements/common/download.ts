/** A title as the name of a file, without its extension. */
export const fileNameOf = (title: string): string =>
  title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'frosty-games';

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
