import { describe, expect, it } from 'vitest';
import { checkPython, createPythonRunner } from '../../src/python/index.js';
import { endlessAnswer, rightAnswer, testRunner, watchChildren } from './helpers.js';

describe('checkPython', () => {
  it('leaves no process behind', async () => {
    const children = watchChildren();
    expect(await checkPython(rightAnswer)).toEqual({ passed: true });
    expect(children.started.length).toBeGreaterThan(0);
    expect(children.living()).toEqual([]);
  });
});

describe('a runner', () => {
  it('starts nothing until needed, then keeps one spare until it is closed', async () => {
    const children = watchChildren();
    const runner = testRunner({ spare: true });
    await expect(runner.check({ ...rightAnswer, cases: [] })).rejects.toMatchObject({ code: 'invalid_request' });
    expect(children.started).toEqual([]);

    await Promise.all([runner.warm(), runner.warm()]);
    const [spare] = children.living();
    expect(children.living().length).toBe(1);
    await runner.check(rightAnswer);
    expect(children.living().length).toBe(1);
    expect(children.living()[0].pid).not.toBe(spare.pid);

    await runner.close();
    expect(children.living()).toEqual([]);
    await expect(runner.check(rightAnswer)).rejects.toMatchObject({ code: 'closed' });
  });

  it('bounds the answers that run and those that wait, and rejects both on closing', async () => {
    const children = watchChildren();
    const runner = testRunner({ concurrency: 2, maxWaiting: 1 });
    const outcomes = [1, 2, 3, 4].map(() => runner.check(endlessAnswer).catch((error) => error.code));
    expect(await outcomes[3]).toBe('busy');
    expect(children.started.length).toBe(2);

    await runner.close();
    expect(await Promise.all(outcomes)).toEqual(['closed', 'closed', 'closed', 'busy']);
    expect(children.living()).toEqual([]);
  });

  it('gives up a running or waiting answer when its signal aborts, and serves the next', async () => {
    const runner = testRunner({ concurrency: 1 });
    await runner.warm();
    const [running, waiting] = [new AbortController(), new AbortController()];
    const aborted = [running, waiting].map(({ signal }) => runner.check({ ...endlessAnswer, signal }).catch(String));
    const next = runner.check(rightAnswer);

    waiting.abort('tired of waiting');
    expect(await aborted[1]).toBe('tired of waiting');
    running.abort('tired of running');
    expect(await aborted[0]).toBe('tired of running');
    expect(await next).toEqual({ passed: true });
  });

  it('leaves nothing behind when aborted while it makes its snapshot', async () => {
    const children = watchChildren();
    const abort = new AbortController();
    const outcome = testRunner({ cacheDirectory: false }).check({ ...rightAnswer, signal: abort.signal });
    await expect.poll(() => children.started.length).toBe(2);
    abort.abort('no longer wanted');
    await expect(outcome).rejects.toBe('no longer wanted');
    expect(children.living()).toEqual([]);
  });

  it('could not grade if its process is killed, and replaces a spare that was', async () => {
    const children = watchChildren();
    const runner = testRunner({ spare: true });
    await runner.warm();
    const outcome = runner.check(endlessAnswer);
    await new Promise(setImmediate);
    children.living()[0].kill('SIGKILL');
    await expect(outcome).rejects.toMatchObject({ code: 'failed', message: expect.stringContaining('SIGKILL') });

    const [spare] = children.living();
    await new Promise((resolve) => spare.once('close', resolve).kill('SIGKILL'));
    expect(await runner.check(rightAnswer)).toEqual({ passed: true });
  });

  it.each(['SIGINT', 'SIGTERM'])('finishes an answer when %s is sent to the whole service', async (signal) => {
    const children = watchChildren();
    const runner = testRunner();
    await runner.warm();
    const outcome = runner.check(rightAnswer);
    children.living()[0].kill(signal);
    expect(await outcome).toEqual({ passed: true });
  });

  it('serves trusted code from one process', async () => {
    const runner = testRunner({ trusted: true, spare: true });
    await runner.warm();
    const children = watchChildren();
    for (const answer of ['total = 3', 'total = 4', '1 / 0']) await runner.check({ ...rightAnswer, answer });
    expect(children.started).toEqual([]);
  });

  it('refuses an option that makes no sense', () => {
    expect(() => createPythonRunner({ concurrency: 0 })).toThrow(/concurrency/);
    expect(() => createPythonRunner({ timeLimit: Number.NaN })).toThrow(/timeLimit/);
  });
});
