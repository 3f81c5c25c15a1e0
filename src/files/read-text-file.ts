import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { TextDecoder } from 'node:util';

export interface ReadTextOptions {
  /** How a file that is not Unicode was saved, such as `big5`, `gbk` or `windows-1252`. */
  encoding?: string | undefined;
}

const windowsNames = new Map([
  ['cp950', 'big5'],
  ['cp936', 'gbk'],
  ['cp932', 'shift_jis'],
  ['utf16', 'utf-16'],
  ['utf16le', 'utf-16le'],
  ['utf16be', 'utf-16be'],
]);

/**
 * Reads a text file as editors and spreadsheets save it. UTF-8 and UTF-16 are recognised, with or without a byte-order
 * mark; anything else needs `encoding`. Bytes that do not fit are an error, never a replacement character.
 */
export async function readTextFile(path: string, { encoding }: ReadTextOptions = {}): Promise<string> {
  const stated = encoding === undefined ? undefined : canonicalName(encoding);
  const bytes = await readBytes(path);
  refuseOtherFormats(path, bytes);
  const actual = evidentEncoding(bytes) ?? stated ?? 'utf-8';
  const likelier = likelierChineseEncoding(bytes, actual);
  if (likelier) throw new Error(`${path} looks like ${likelier}, not ${actual}. Give the encoding "${likelier}".`);

  const text = decode(path, bytes, actual);
  if (text.includes('\0')) throw new Error(`${path} is not a text file. Save it as UTF-8 text.`);
  return text;
}

function canonicalName(encoding: string): string {
  try {
    return new TextDecoder(windowsNames.get(encoding.toLowerCase()) ?? encoding).encoding;
  } catch {
    throw new Error(`Unknown encoding "${encoding}". Try utf-8, utf-16, big5, gbk or windows-1252.`);
  }
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : message;
    throw new Error(`Cannot read ${path}: ${reason}.`, { cause });
  }
}

function refuseOtherFormats(path: string, bytes: Buffer): void {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304' || signature === 'd0cf11e0') {
    throw new Error(`${path} is a workbook or an archive, not text. In a spreadsheet, save it as "CSV UTF-8".`);
  }
  if (signature === 'fffe0000' || signature === '0000feff') throw new Error(`${path} is UTF-32. Save it as UTF-8.`);
}

/** What the bytes themselves prove. It overrules the option, which may have been meant for another file. */
function evidentEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8';
  if (start.startsWith('fffe')) return 'utf-16le';
  if (start.startsWith('feff')) return 'utf-16be';

  // Only UTF-16 has zero bytes in text: the high half of each ASCII character.
  const head = bytes.subarray(0, 4096);
  const evenZeros = head.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const oddZeros = head.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (bytes.length % 2 === 0 && Math.abs(evenZeros - oddZeros) > head.length / 50) {
    return oddZeros > evenZeros ? 'utf-16le' : 'utf-16be';
  }
  // A word or two of GBK can pass for two-byte UTF-8 by chance; longer sequences do not.
  return isUtf8(bytes) && bytes.some((byte) => byte >= 0xe0) ? 'utf-8' : undefined;
}

/**
 * Big5 and GBK mostly decode as each other without an error, into nonsense. Each keeps its everyday characters in one
 * block, so the right one is the one whose block holds more of the text.
 */
function likelierChineseEncoding(bytes: Buffer, encoding: string): 'big5' | 'gbk' | undefined {
  if (!['big5', 'gbk', 'gb18030'].includes(encoding)) return undefined;
  let characters = 0;
  let big5Lead = 0;
  for (let index = 0; index < bytes.length - 1; index++) {
    const first = bytes.readUInt8(index);
    if (first < 0x80) continue;
    const second = bytes.readUInt8(++index);
    characters++;
    if (first >= 0xa1 && first <= 0xc6) big5Lead++;
    if (second >= 0xa1 && first >= 0xa1 && (first <= 0xa3 || (first >= 0xb0 && first <= 0xd7))) big5Lead--;
  }
  const margin = Math.max(1, 0.15 * characters);
  if (encoding === 'big5') return big5Lead < -margin ? 'gbk' : undefined;
  return big5Lead > margin ? 'big5' : undefined;
}

function decode(path: string, bytes: Buffer, encoding: string): string {
  try {
    // Streaming avoids a shortcut in Node that reads windows-1252 as Latin-1 and loses curly quotes and €.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (cause) {
    const [readable = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1);
    const line = readable.split(/\r\n?|\n/).length;
    throw new Error(
      `${path}, line ${line}: this is not ${encoding} text. ` +
        'Save the file as UTF-8, or give its encoding, such as big5, gbk or windows-1252.',
      { cause },
    );
  }
}
