import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';

export interface ReadTextOptions {
  /** How a file that is not Unicode was saved, such as `big5`, `gbk` or `windows-1252`. */
  encoding?: string | undefined;
}

/**
 * Reads a text file. UTF-8 and UTF-16 need no option, with or without a byte-order mark. Any other file is decoded as
 * `encoding`. Bytes that are not valid in that encoding are an error.
 */
export async function readTextFile(path: string, { encoding = 'utf-8' }: ReadTextOptions = {}): Promise<string> {
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) {
    throw new Error(`Unknown encoding "${encoding}". Try utf-8, utf-16, big5, gbk or windows-1252.`);
  }
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const reasons: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Error(`Cannot read ${path}: ${reasons[cause.code ?? ''] ?? cause.message}.`, { cause });
  });

  // One `encoding` may be given for several files, so it must not spoil those among them that are Unicode.
  const unicode = unicodeEncoding(bytes);
  // As in a browser, Latin-1 stands for Windows-1252, which adds curly quotes and € to it.
  const text = iconv.decode(bytes, unicode ?? encoding.replace(/^(latin1|iso[-_]?8859-?1)$/i, 'windows-1252'));
  if (text.includes('\0') || (unicode === 'utf-16' && bytes.length % 2 === 1)) {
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

/** Only UTF-16 has zero bytes in its text, and the decoder works out their order. */
function unicodeEncoding(bytes: Buffer): 'utf-8' | 'utf-16' | undefined {
  if (/^\xff\xfe|^\xfe\xff|\0.*\0/s.test(bytes.toString('latin1'))) return 'utf-16';
  // A few words of GBK can be valid two-byte UTF-8 too, and then `encoding` decides.
  return isUtf8(bytes) && bytes.some((byte) => byte >= 0xe0) ? 'utf-8' : undefined;
}
