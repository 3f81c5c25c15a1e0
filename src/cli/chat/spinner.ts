import { paint } from '../output.js';

const frames = [...'⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'];
const frameTime = 100;

export function clearLine(): void {
  process.stdout.write('\r\x1b[K');
}

/** Spins on the current line until the work is done. Quick work shows nothing. */
export async function withSpinner<T>(work: Promise<T>): Promise<T> {
  let frame = 0;
  const interval = setInterval(() => {
    clearLine();
    process.stdout.write(paint('dim', `${frames[frame++ % frames.length]} working`));
  }, frameTime);
  try {
    return await work;
  } finally {
    clearInterval(interval);
    clearLine();
  }
}
