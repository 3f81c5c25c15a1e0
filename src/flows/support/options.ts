import { z } from 'zod';
import type { Classify } from '../../../machines/support/decision.js';
import { orderIdFormat } from '../../../machines/support/order-id.js';
import type { MachineOptions } from '../../../machines/support/settings.js';
import { en } from '../../../machines/support/texts/en.js';
import type { Handoff } from '../../dialogue/handoff.js';
import { checkModel, type ModelOption } from '../../model/model-option.js';
import { describeIssues } from '../../runtime/describe-issues.js';
import { messageOf, TurnstateError } from '../../runtime/errors.js';
import { textsOption } from '../texts-option.js';
import type { Shop } from './shop.js';

export interface SupportOptions extends MachineOptions {
  /** Required, so that nobody gets sample refunds by accident. `sampleShop()` is one to try. */
  shop: Shop;
  /** Classifies requests, and picks among the products found. Default: none; the built-in classifier is used. */
  model?: ModelOption | undefined;
  /** Classifies requests in place of the model or the built-in classifier. */
  classify?: Classify | undefined;
  /** Tells your operators. It runs after the turn's commit, at least once. Default: nobody is told. */
  onHandoff?: ((handoff: Handoff) => unknown) | undefined;
}

const aFunction = z.custom((value) => typeof value === 'function', 'must be a function');

/** A schema from a check that throws its own explanation. */
const passing = <T>(schema: z.ZodType<T>, check: (value: T) => unknown): z.ZodType =>
  schema.superRefine((value, context) => {
    try {
      check(value);
    } catch (error) {
      context.addIssue(messageOf(error).replace(/\.$/, ''));
    }
  });

const fraction = 'must be a number from 0 to 1, such as 0.7';
const count = 'must be a whole number from 0';
const tenYears = 10 * 365 * 24 * 60 * 60 * 1000;

function optionsSchema(): z.ZodType {
  return z.strictObject({
    shop: z.object(
      { findOrder: aFunction, requestRefund: aFunction, searchProducts: aFunction },
      'is required: pass { findOrder, requestRefund, searchProducts }, or sampleShop() to try the flow',
    ),
    model: passing(z.unknown(), checkModel).optional(),
    classify: aFunction.optional(),
    onHandoff: aFunction.optional(),
    confidenceThreshold: z.number(fraction).min(0, fraction).max(1, fraction).optional(),
    maxClarifications: z.int(count).min(0, count).optional(),
    confirmRefunds: z.boolean('must be true or false').optional(),
    expireAfter: z
      .custom(
        (ms) => typeof ms === 'number' && ms >= 1 && (ms <= tenYears || ms === Number.POSITIVE_INFINITY),
        'must be a number of milliseconds from 1 up to ten years, or Infinity for never',
      )
      .optional(),
    orderIdFormat: passing(
      z.union(
        [z.string(), z.strictObject({ pattern: z.instanceof(RegExp), example: z.string() })],
        "must be an example such as '#10023', or a RegExp with an example to show customers: " +
          "{ pattern: /#\\d{4,6}/, example: '#10023' }",
      ),
      orderIdFormat,
    ).optional(),
    texts: textsOption(en),
  });
}

/** Throws `invalid_options`, so that a mistake shows at start-up and not in front of a customer. */
export function checkSupportOptions(options: SupportOptions): void {
  const { error } = optionsSchema().safeParse(options ?? {});
  if (error)
    throw new TurnstateError('invalid_options', `supportFlow cannot use its options. ${describeIssues(error)}.`);
}
