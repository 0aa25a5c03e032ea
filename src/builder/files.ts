import { layOut } from '../lists/columns/lay-out.js';
import { MAX_BYTES, tooLarge } from '../lists/refusals.js';
import { readBytes, type Source, sourceOf } from './source.js';
import { isZip, readWorkbook } from './workbook.js';

type Bytes = Uint8Array<ArrayBuffer>;

export async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > MAX_BYTES) throw tooLarge();
  return new Uint8Array(await file.arrayBuffer());
}

export async function readFile(
  bytes: Bytes,
  fileName: string,
  lang?: string,
  wantedSheet?: string,
): Promise<Source> {
  if (!isZip(bytes)) return readBytes(bytes, fileName, {}, lang);
  const { table, sheets, sheet } = await readWorkbook(bytes, wantedSheet);
  return { ...sourceOf(layOut(table, {}, lang)), fileName, file: { bytes, sheets, sheet } };
}
