import { isBlank, readShortReply } from '../yes-no.js';

const commands = ['hint', 'pause', 'resume', 'quit', 'topic', 'progress', 'replace', 'help'] as const;
export type Command = (typeof commands)[number];

export interface Reading {
  kind: Command | 'blank' | 'text';
  /** What follows a command's name. */
  argument?: string;
}

const startsWithSlash = /^[\s\p{Cf}]*[/／]/u;
const knownCommand = new RegExp(`^/(${commands.join('|')})(?![\\w/])[\\s:]*(.*)$`, 'is');
const unknownCommand = /^\/\p{L}[\p{L}\p{N}_-]*$/u;

/** Tells commands from text. A slash and one unknown word asks for help; `/`, `//` and `// 2` are Python, so text. */
export function readMessage(text: string): Reading {
  if (!startsWithSlash.test(text)) return { kind: isBlank(text) ? 'blank' : 'text' };
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const [, name, argument = ''] = knownCommand.exec(plain) ?? [];
  const command = commands.find((candidate) => candidate === name?.toLowerCase());
  if (command) return { kind: command, argument };
  return { kind: unknownCommand.test(plain) ? 'help' : 'text' };
}

/** The topic that a message asks for between rounds: the text itself, or the NAME of `/topic NAME`. Empty if none. */
export function topicIn(text: string): string {
  const { kind, argument = '' } = readMessage(text);
  if (kind === 'text') return withoutOpeningReply(text.trim());
  return kind === 'topic' ? argument : '';
}

/** "No, sets please" asks for sets, where "no sets" would not. */
function withoutOpeningReply(text: string): string {
  const [, opening = '', rest = ''] = /^([^,.!，。！]{1,20})[,.!，。！]\s*(\S.*)$/s.exec(text) ?? [];
  return readShortReply(opening) ? rest : text;
}
