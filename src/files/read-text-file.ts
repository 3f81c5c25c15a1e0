import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { TextDecoder } from 'node:util';

export interface ReadTextOptions {
  /** How a file that is not Unicode was saved, such as `big5`, `gbk` or `windows-1252`. */
  encoding?: string | undefined;
}

/** Names from Windows and from Node that the Encoding Standard does not have. */
const aliases = new Map([
  ['cp950', 'big5'],
  ['cp936', 'gbk'],
  ['cp932', 'shift_jis'],
  ['utf16', 'utf-16'],
  ['utf16le', 'utf-16le'],
  ['utf16be', 'utf-16be'],
]);

/**
 * Reads a text file. UTF-8 and UTF-16 need no option, with or without a byte-order mark. Any other file is decoded as
 * `encoding`. Bytes that are not valid in that encoding are an error.
 */
export async function readTextFile(path: string, { encoding = 'utf-8' }: ReadTextOptions = {}): Promise<string> {
  const stated = decoderFor(encoding);
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Error(`Cannot read ${path}: ${reasons[cause.code ?? ''] ?? cause.message}.`, { cause });
  });

  // One `encoding` may be given for several files, so it must not spoil those among them that are Unicode.
  const unicode = unicodeEncoding(bytes);
  const decoder = unicode ? new TextDecoder(unicode) : stated;
  // Without `stream`, Node reads windows-1252 as Latin-1, which has no curly quotes and no €.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes('\0') || (unicode?.startsWith('utf-16') && bytes.length % 2 === 1)) {
    throw new Error(`${path} is not a text file. Save it as UTF-8 text, or a workbook as "CSV UTF-8".`);
  }
  if (!unicode && text.includes('\ufffd')) {
    const line = text.slice(0, text.indexOf('\ufffd')).split(/\r\n?|\n/).length;
    throw new Error(
      `${path}, line ${line}: this is not ${encoding} text. ` +
        'Save the file as UTF-8, or give its encoding, such as big5, gbk or windows-1252.',
    );
  }
  return text;
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(aliases.get(encoding.toLowerCase()) ?? encoding);
  } catch {
    throw new Error(`Unknown encoding "${encoding}". Try utf-8, utf-16, big5, gbk or windows-1252.`);
  }
}

function unicodeEncoding(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || mark === 'feff') return mark === 'fffe' ? 'utf-16le' : 'utf-16be';
  // Only UTF-16 has zero bytes in its text: the high half of each ASCII character.
  const zerosAt = (parity: number): number => bytes.filter((byte, index) => !byte && index % 2 === parity).length;
  if (bytes.indexOf(0) !== bytes.lastIndexOf(0)) return zerosAt(1) >= zerosAt(0) ? 'utf-16le' : 'utf-16be';
  // A few words of GBK can be valid two-byte UTF-8 too, and then `encoding` decides.
  return isUtf8(bytes) && bytes.some((byte) => byte >= 0xe0) ? 'utf-8' : undefined;
}
