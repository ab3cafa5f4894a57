// Spreadsheets and documents, such as the replies to an online form.
import { unzipped } from '../../check/zip.js';
import { loadFormats } from './readings.js';

/** These are ZIPs, with the text in a few XML files. */
export const officeFile = /\.(xls[xm]|docx|od[st])$/i;
const officeText = /^(xl\/(sharedStrings|worksheets\/\w+)|word\/document|content)\.xml$/;

/** Returns nothing if the file is damaged, locked, or larger than `maxBytes` when unpacked. */
export async function textOfOffice(
  bytes: Uint8Array,
  maxBytes: number,
): Promise<string | undefined> {
  const { textOfMarkup } = await loadFormats();
  try {
    const parts = (await unzipped(bytes)).filter(({ path }) => officeText.test(path));
    if (parts.reduce((sum, { size }) => sum + size, 0) > maxBytes) return undefined;
    const texts = parts.map(async ({ read }) => new TextDecoder().decode(await read()));
    return (await Promise.all(texts)).map((xml) => textOfMarkup(xml, 'xml')).join('\n');
  } catch {
    return undefined;
  }
}
