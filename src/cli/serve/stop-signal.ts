import { exitStatus } from '../exit-status.js';
import { printNote } from '../output.js';

/** Under `npm start` one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const echoWindow = 1000;

/** Aborts at SIGTERM or Ctrl-C. A later Ctrl-C ends the process at once, which loses no stored turn. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  let stoppingSince = Number.POSITIVE_INFINITY;
  const stop = (): void => {
    stoppingSince = Math.min(stoppingSince, performance.now());
    controller.abort();
  };
  process.on('SIGTERM', stop);
  process.on('SIGINT', () => {
    if (performance.now() - stoppingSince < echoWindow) return stop();
    printNote('Stopped without waiting. A turn that was in flight can be sent again with its requestId.');
    process.exit(exitStatus.couldNotRun);
  });
  return controller.signal;
}
