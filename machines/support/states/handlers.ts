import {
  ask,
  gave,
  handOff,
  handOffPart,
  type Inputs,
  output,
  report,
  type Setup,
  say,
  shopFailed,
  takenBy,
} from './steps.js';

const outOfQuestions = {
  guard: 'clarificationsExhausted',
  target: 'handedOff',
  actions: handOff('clarifications_exhausted'),
} as const;

/** The handlers, which ask the shop about an order or its products, and act on an order. */
export function handlerStates(setup: Setup, inputs: Inputs) {
  return {
    listingOrders: setup.createStateConfig({
      description: 'The customer’s own orders are fetched, to pick from. If that fails, they can still type the ID.',
      invoke: {
        id: 'listOrders',
        src: 'listOrders',
        input: inputs.listOrders,
        onDone: { target: 'routing', actions: { type: 'noteOrders', params: output } },
        onError: { target: 'routing', actions: { type: 'noteOrders', params: [] } },
      },
    }),

    findingOrder: setup.createStateConfig({
      description: 'The shop is asked for this customer’s order.',
      entry: 'takeOrderRequest',
      invoke: {
        id: 'findOrder',
        src: 'findOrder',
        input: inputs.order,
        onDone: [
          { guard: { type: 'orderUnknown', params: output }, target: 'orderNotFound' },
          { target: 'orderFound', actions: { type: 'noteOrder', params: output } },
        ],
        onError: shopFailed,
      },
    }),

    orderNotFound: setup.createStateConfig({
      description: 'An unknown order and someone else’s get the same reply. That ID no longer counts as typed.',
      entry: ['forgetOrderId', say('orderNotFound')],
      always: [
        { guard: 'questionStands', target: 'waiting' },
        outOfQuestions,
        { guard: 'ordersNotListed', target: 'listingOrders' },
        { target: 'waiting.asking', actions: ask('orderId') },
      ],
    }),

    orderFound: setup.createStateConfig({
      description: 'A question is answered. A refund or a cancellation goes on only if the shop allows it.',
      always: [
        { guard: 'disputesDelivery', target: 'concluding', actions: [report('status'), gave('nothing')] },
        { guard: 'wantsStatus', target: 'concluding', actions: [report('status'), gave('status')] },
        { guard: 'asksAfterRefund', target: 'concluding', actions: [report('refundProgress'), gave('order')] },
        { guard: 'notCancellable', target: 'concluding', actions: [report('notCancellable'), gave('order')] },
        { guard: 'wantsCancelling', target: 'planning' },
        {
          guard: { type: 'notRefundable', params: ({ context }) => context.order ?? null },
          target: 'concluding',
          actions: [report('notRefundable'), gave('order')],
        },
        { guard: 'onlyAsksIfRefundable', target: 'concluding', actions: [report('refundable'), gave('order')] },
        { target: 'planning' },
      ],
    }),

    planning: setup.createStateConfig({
      description: 'Part of an order is never taken for the whole, and only what a yes names is done.',
      entry: 'notePlan',
      always: [
        { guard: 'partNeedsPerson', target: 'handedOff', actions: handOffPart },
        { guard: 'alreadyConfirming', target: 'waiting' },
        outOfQuestions,
        { guard: 'itemsUnclear', target: 'waiting.asking', actions: ask('items') },
        { guard: 'confirmationRequired', target: 'waiting.confirming', actions: 'proposePlan' },
        { guard: 'yesIndispensable', target: 'waiting.confirming', actions: 'proposePlan' },
        { target: 'refunding' },
      ],
    }),

    acting: setup.createStateConfig({
      description: 'The customer has said yes.',
      always: [{ guard: 'planCancels', target: 'cancelling' }, { target: 'refunding' }],
    }),

    refunding: setup.createStateConfig({
      description: 'The refund request is being opened. Messages are acknowledged; it is too late to cancel.',
      entry: ['startRefund', 'endRequest', 'endTurn', 'closePrompt', say('refundStarted')],
      invoke: {
        id: 'requestRefund',
        src: 'requestRefund',
        input: inputs.requestRefund,
        onDone: { target: 'closed.answered', actions: { type: 'reportRefund', params: output } },
        onError: { target: 'handedOff', actions: ['noteRefundUnknown', handOff('refund_failed')] },
      },
      on: { message: { actions: ['noteLocale', say('refundUnderWay')] } },
    }),

    cancelling: setup.createStateConfig({
      description: 'The order is being cancelled. If that fails, it is never called done.',
      entry: ['startCancellation', 'endRequest', 'endTurn', 'closePrompt', say('cancelStarted')],
      invoke: {
        id: 'cancelOrder',
        src: 'cancelOrder',
        input: inputs.order,
        onDone: { target: 'closed.answered', actions: { type: 'reportCancellation', params: output } },
        onError: {
          target: 'handedOff',
          actions: ['noteCancellationUnknown', handOff('shop_failed', 'cancel_order')],
        },
      },
      on: { message: { actions: ['noteLocale', say('cancelUnderWay')] } },
    }),

    advising: setup.createStateConfig({
      description: 'Only products that the shop returned, within the budget, are recommended.',
      entry: [takenBy('product_advice'), 'forgetOrder'],
      initial: 'searching',
      states: {
        searching: {
          description: 'The catalogue is searched by the request’s words and its budget.',
          invoke: {
            id: 'searchProducts',
            src: 'searchProducts',
            input: inputs.searchProducts,
            onDone: [
              {
                guard: { type: 'nothingFits', params: output },
                target: '#support.concluding',
                actions: ['listProducts', gave('nothing')],
              },
              {
                guard: { type: 'modelCanPick', params: output },
                target: 'picking',
                actions: { type: 'noteProducts', params: output },
              },
              {
                target: '#support.concluding',
                actions: [{ type: 'noteProducts', params: output }, 'listProducts', gave('products')],
              },
            ],
            onError: shopFailed,
          },
        },
        picking: {
          description: 'A model picks among them and says why. If it fails, the shop’s own order stands.',
          invoke: {
            id: 'pickProducts',
            src: 'pickProducts',
            input: inputs.pickProducts,
            onDone: {
              target: '#support.concluding',
              actions: [{ type: 'recommend', params: output }, gave('products')],
            },
            onError: { target: '#support.concluding', actions: ['listProducts', gave('products')] },
          },
        },
      },
    }),
  };
}
