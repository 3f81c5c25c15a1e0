import type { Context, MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { type Caller, checkOperator, identify } from './caller.js';
import { describeForLog } from './describe-for-log.js';
import { errorResponse, statusOf } from './errors.js';
import type { HandlerOptions } from './options.js';

/** Authenticates each request, and decides how much of an error its caller may see. */
export class Gate {
  readonly #options: HandlerOptions;

  constructor(options: HandlerOptions) {
    this.#options = options;
  }

  /** Throws `unauthorized` for a stranger, and `forbidden` for an end user where an operator is needed. */
  async admit(context: Context, access: 'user' | 'operator'): Promise<Caller> {
    const report = (error: unknown): void => this.report(error, `authenticate for ${routeOf(context)}`);
    const caller = await identify(context.req.raw, this.#options.authenticate, report);
    if (access === 'operator') checkOperator(caller);
    context.set('isOperator', caller.operator);
    return caller;
  }

  /** For routes that are not declared as a `Route`, such as the workbench's. */
  readonly requireOperator: MiddlewareHandler = async (context, next) => {
    await this.admit(context, 'operator');
    await next();
  };

  refuse(error: unknown, context: Context): Response {
    if (statusOf(error) >= 500) this.report(error, routeOf(context));
    return errorResponse(error, { toOperator: context.get('isOperator') === true });
  }

  report(error: unknown, route: string): void {
    const { onError = log } = this.#options;
    const tell = async (): Promise<void> => onError(error, { route });
    tell().catch((listenerError) => log(listenerError, { route: 'onError' }));
  }
}

/** The route's pattern. The URL is not used, since its query may hold a credential. */
function routeOf(context: Context): string {
  return `${context.req.method} ${routePath(context)}`;
}

function log(error: unknown, { route }: { route: string }): void {
  console.error(`turnstate: ${route} failed: ${describeForLog(error)}`);
}
