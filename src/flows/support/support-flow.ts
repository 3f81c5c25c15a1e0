import { z } from 'zod';
import { contextSchema } from '../../../machines/support/context.js';
import { supportMachine } from '../../../machines/support/machine.js';
import { supportRules } from '../../../machines/support/rules.js';
import { supportSettings } from '../../../machines/support/settings.js';
import { type SupportView, supportView } from '../../../machines/support/view.js';
import { isBlank } from '../../../machines/yes-no.js';
import { defineFlow, type Flow } from '../../runtime/flow.js';
import { supportActors } from './actors.js';
import { supportExploration } from './exploration.js';
import { checkSupportOptions, type SupportOptions } from './options.js';

const longestOperatorReply = 20_000;

const operatorEvents = {
  'operator.reply': z.object({
    text: z
      .string()
      .max(longestOperatorReply)
      .refine((text) => !isBlank(text), 'must not be blank'),
  }),
  'operator.handBack': z.object({}),
  'operator.takeOver': z.object({}),
};

/**
 * A shop's support assistant: order status, refunds, product advice, and hand-off to a person. Whatever a model says,
 * it acts on no order ID that the customer did not type, serves nothing below the confidence threshold, and asks no
 * more questions than allowed. Options that cannot work throw `invalid_options`.
 *
 * @example
 * const engine = await createEngine({ database: 'chat.db', flows: [supportFlow({ shop: sampleShop() })] });
 */
export function supportFlow(options: SupportOptions): Flow<'support', SupportView> {
  checkSupportOptions(options);
  const { shop, model } = options;
  const settings = supportSettings({ ...options, modelAdvises: model !== undefined });
  const { example } = settings.format;

  return defineFlow({
    id: 'support',
    machine: supportMachine(settings).provide({ actors: supportActors(options, settings) }),
    context: contextSchema,
    view: supportView,
    rules: supportRules(settings),
    events: operatorEvents,
    // An operator who steps in during a slow model call goes first, so that the assistant stays silent.
    interrupts: ['operator.takeOver', 'operator.reply'],
    verify: supportExploration(settings),
    tables: shop.tables,
    erase: shop.erase?.bind(shop),
    suggestions: {
      en: [
        'I want a refund',
        `Where is my order ${example}?`,
        'Can you recommend a backpack?',
        'I want to talk to a person',
      ],
      'zh-TW': ['我要退款', `我的訂單 ${example} 到哪了？`, '可以推薦一個背包嗎？', '我要找真人客服'],
      'zh-CN': ['我要退款', `我的订单 ${example} 到哪了？`, '可以推荐一个背包吗？', '转人工客服'],
    },
  });
}
