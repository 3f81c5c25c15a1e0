import { isBlank, readShortReply } from '../yes-no.js';
import { readRequest } from './read-request.js';

const commands = [
  'hint',
  'solution',
  'replace',
  'lesson',
  'ask',
  'pause',
  'resume',
  'review',
  'progress',
  'quit',
  'topics',
  'topic',
  'help',
] as const;
export type Command = (typeof commands)[number];

export interface ParsedMessage {
  kind: Command | 'blank' | 'text';
  /** What follows a command's name. */
  argument?: string;
}

const startsWithSlash = /^[\s\p{Cf}]*[/／]/u;
const knownCommand = new RegExp(`^/(${commands.join('|')})(?![\\w/])[\\s:]*(.*)$`, 'is');
const unknownCommand = /^\/\p{L}[\p{L}\p{N}_-]*$/u;

/** Tells commands from text. A slash and one unknown word asks for help; `/`, `//` and `// 2` are Python, so text. */
export function readMessage(text: string): ParsedMessage {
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

/** The command that does what a request in words asks for. A greeting gets the open question again. */
export function commandFor(text: string): string | undefined {
  const kind = readRequest(text)?.kind;
  if (kind === 'ask') return `/ask ${text}`;
  if (kind === 'namedTopic') return '/topic';
  if (kind === 'upset') return undefined;
  return kind && (kind === 'greeting' ? '/resume' : `/${kind}`);
}

/**
 * The topic that a message asks for between rounds: the text itself, or the NAME of `/topic NAME`. Empty if none.
 * `/topics` is passed on as it is, since the reply to a topic that does not exist is the list of those that do.
 */
export function topicIn(text: string): string {
  const { kind, argument = '' } = readMessage(text);
  if (kind === 'text') return withoutOpeningReply(text.trim());
  if (kind === 'topics') return argument || '/topics';
  return kind === 'topic' ? argument : '';
}

/** Whether what `topicIn` gave is only a greeting or a request. "What is a list?" does name a topic. */
export function isSmallTalk(request: string): boolean {
  const kind = readRequest(request)?.kind;
  return request === '/topics' || (kind !== undefined && kind !== 'ask' && kind !== 'namedTopic');
}

/** "No, sets please" asks for sets, where "no sets" would not. */
function withoutOpeningReply(text: string): string {
  const [, opening = '', rest = ''] = /^([^,.!，。！]{1,20})[,.!，。！]\s*(\S.*)$/s.exec(text) ?? [];
  return readShortReply(opening) ? rest : text;
}
