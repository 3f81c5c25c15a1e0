import { expect } from 'vitest';

/** Does what a tutorial says, block by block: writes its files, applies its diffs and runs its commands. */
export async function follow(project, blocks) {
  for (const { language, file, text } of blocks) {
    if (file) project.write(file, text);
    else if (language === 'diff') applyDiff(project, text);
    else if (language === 'console') await runConsole(project, text);
  }
}

/** Each run of `-` lines is replaced by the `+` lines after it, in the file that the last `---` line names. */
export function applyDiff(project, diff) {
  for (const [, file, edits] of diff.matchAll(/^--- (.+)\n((?:(?!--- ).*\n)*)/gm)) {
    for (const [, removed, added] of edits.matchAll(/((?:^-.*\n)+)((?:^\+.*\n)*)/gm)) {
      const [before, after] = [removed, added].map((lines) => lines.replace(/^./gm, ''));
      expect(project.read(file)).toContain(before);
      project.write(
        file,
        project.read(file).replace(before, () => after),
      );
    }
  }
}

/** Runs each `$` line, and looks for the lines under it in its output, in order. `…` stands for any text. */
async function runConsole(project, transcript) {
  for (const exchange of transcript.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = exchange.trim().split('\n');
    const { status, output } = await project.run(command);
    expect(status, `${command}\n${output}`).toBe(Number(/# exits with (\d)/.exec(command)?.[1] ?? 0));
    const parts = shown.flatMap((line) => line.split('…')).map((part) => part.replace(/[^\w ]/g, '\\$&'));
    expect(output, command).toMatch(new RegExp(parts.join('[^]*')));
  }
}
