import { quotedText } from './literal-tokens.js';

// An unclosed string runs to the end of its line, so that no text is scanned twice.
const stringOrComment = new RegExp(`${quotedText.source}|["'#][^\\n]*`, 'gs');
const oddSpace = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
const zeroWidth = /[\u200b-\u200f\u2060\ufeff]/g;
const pythonTag = /^(py|python|pycon|ipython)[\d.]*$/i;

/** `$ `, `mei@laptop:~$ `, `mei@Mac ~ % `, `C:\> ` or `PS C:\> `, perhaps after a virtual environment's name. */
const shellPrompt =
  /^(?:\(\S+\) )?(?:\$(?: |$)|% (?=python|cat )|[\w.-]+@[\w.-]+(?::\S*| \S+ )[$%](?: |$)|(?:PS )?[A-Z]:\\[^>]*>)/;
const shellCommand = /^\s*(?:$|\.\/|(?:i?python[\d.]*|py|pip3?|cat|type|cd|ls|dir|clear|nano|vim?|code)(?:$| (?!=)))/;
const notebookCommand = /^(?:%%[a-z]|[%!](?:pip|conda|python3?|matplotlib|load_ext)\b)/;
const firstPrompt = /^\s*(?:>>> ?|In ?\[[\d *]*\]: ?)|^\[[\d *]+\]:\s*$/;
const furtherPrompt = /^\s*\.\.\.:?(?: |$)/;
const resultPrompt = /^\s*Out ?\[\d*\]:/;

interface Line {
  text: string;
  inString: boolean;
}

/**
 * The code in a message, however it was pasted. Line 1 is the first line inside the fence, or else the message's;
 * no later line moves, so that Python's line numbers are the ones in the learner's editor.
 */
export function codeFromPaste(message: string): string {
  const code = unfence(message.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  return dedent(removePrompts(removeShellLines(mendSpaces(code))));
}

/** The lines of a text, each marked if it begins inside a string, where nothing is markup or indentation. */
function splitLines(text: string): Line[] {
  const outline = text.replace(stringOrComment, (found) => `.${'\n\0'.repeat(found.split('\n').length - 1)}`);
  const outlines = outline.split('\n');
  return text.split('\n').map((line, index) => ({ text: line, inString: outlines[index]?.[0] === '\0' }));
}

function unfence(message: string): string {
  const blocks = fencedBlocks(message);
  // Beside the code there is often a second block that shows its output.
  const python = blocks.filter(({ tag }) => pythonTag.test(tag));
  const chosen = python.length > 0 ? python : blocks.slice(0, 1);
  if (chosen.length > 0) return chosen.flatMap(({ lines }) => lines).join('\n');
  return /^(`{1,3})(?:(?:python3?|py) )?([^`]+)\1$/.exec(message.trim())?.[2] ?? message;
}

function fencedBlocks(message: string): { tag: string; lines: string[] }[] {
  const blocks: { tag: string; lines: string[] }[] = [];
  let open: { fence: string; lines: string[] } | undefined;
  for (const { text, inString } of splitLines(message)) {
    const line = text.trim();
    if (!open) {
      const [, fence, tag = ''] = (!inString && openingFence(line)) || [];
      if (fence === undefined) continue;
      open = { fence, lines: [] };
      blocks.push({ tag, lines: open.lines });
    } else if (inString || !(line.startsWith(open.fence) || line.endsWith(open.fence))) {
      open.lines.push(text);
    } else {
      // The closing fence may follow the last line of code directly.
      const code = text.slice(0, text.indexOf(open.fence));
      if (code.trim() !== '') open.lines.push(code);
      open = undefined;
    }
  }
  return blocks;
}

/** Words may come before the fence ("my answer: ```python"), unless they make the line a comment. */
function openingFence(line: string): RegExpExecArray | null {
  return /^[^`#]*(`{3,}) ?([\w.+-]*)$/.exec(line) ?? /^(~{3,}) ?([\w.+-]*)$/.exec(line);
}

/** Web pages and input methods leave spaces that Python refuses and nobody can see. Those in strings are kept. */
function mendSpaces(code: string): string {
  const pattern = new RegExp(`${stringOrComment.source}|([^"'#]+)`, 'gs');
  return code.replace(
    pattern,
    (found, outside?: string) =>
      outside?.replace(oddSpace, ' ').replaceAll('\u3000', '  ').replace(zeroWidth, '') ?? found,
  );
}

/** Blanks shell and notebook commands, and the output of a `python file.py` that comes after the code. */
function removeShellLines(code: string): string {
  let afterCode = false;
  let inOutput = false;
  const kept = splitLines(code).map(({ text, inString }) => {
    const prompt = inString ? undefined : shellPrompt.exec(text)?.[0];
    // Code that was typed at a shell's prompt is still the answer.
    const typed = text.slice(prompt?.length);
    const isCommand = prompt ? shellCommand.test(typed) : !inString && notebookCommand.test(text);
    if (prompt) inOutput = afterCode && /^\s*py(thon[\d.]*)? \S+\.py\b/.test(typed);
    if (isCommand || inOutput) return '';
    afterCode ||= typed.trim() !== '';
    return typed;
  });
  return kept.join('\n');
}

/** Keeps what was typed into an interpreter or a notebook, and blanks what Python answered. */
function removePrompts(code: string): string {
  const lines = splitLines(code);
  const prompted = lines.filter(({ text, inString }) => !inString && firstPrompt.test(text));
  if (prompted.length === 0) return code;
  // In a terminal every statement has a prompt, so a line without one is output. A notebook has one for each cell.
  const inTerminal =
    prompted.some(({ text }) => text.includes('>>>')) ||
    prompted.filter(({ text }) => text.replace(firstPrompt, '').trim() !== '').length > 1 ||
    lines.some(({ text }) => /^\s*\.\.\.:/.test(text));
  let typing = !inTerminal;
  const typed = lines.map(({ text, inString }) => {
    const prompt = (inString ? null : firstPrompt.exec(text)) ?? (inTerminal ? furtherPrompt.exec(text) : null);
    // IDLE shows no prompt before the further lines of a block.
    const continues = inTerminal ? /^(\s|$|(else|elif|except|finally)\b.*:)/.test(text) : !resultPrompt.test(text);
    typing = prompt !== null || (typing && (inString || continues));
    return typing ? text.slice(prompt?.[0].length) : '';
  });
  return typed.join('\n');
}

function dedent(code: string): string {
  const lines = splitLines(code);
  const indents = lines
    .filter(({ text, inString }) => !inString && /^\s*[^\s#]/.test(text))
    .map(({ text }) => text.slice(0, text.search(/[^ \t]/)));
  let margin = indents[0] ?? '';
  for (const indent of indents) while (!indent.startsWith(margin)) margin = margin.slice(0, -1);
  return lines.map(({ text }) => (text.startsWith(margin) ? text.slice(margin.length) : text)).join('\n');
}
