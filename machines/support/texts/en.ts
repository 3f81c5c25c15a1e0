export const en = {
  introduction: "I'm the shop's automated assistant.",
  capabilities:
    'I can check on an order, open a refund request or help you choose a product. For anything else, ask for a person.',
  cannotAnswer: "Sorry, I don't have an answer to that.",
  sorryNotHelped: "Sorry that didn't help.",
  offerPerson: 'Would you like to talk to a person?',
  welcome: "You're welcome!",
  anythingMore: 'OK. Write to me if you need anything else.',
  cancelled: "OK, I'll leave it there. No order has been changed.",
  refundStands:
    "OK, I'll leave it there. That doesn't undo the refund request for order {orderId}. To withdraw it, ask for a person.",
  cancellationStands:
    "OK, I'll leave it there. That doesn't undo the cancellation of order {orderId}. If you still want the order, ask for a person.",
  expired: "I haven't heard back, so I've closed this request. Write again whenever you like.",
  questionClosed: 'That question is no longer open, so I have done nothing more. Tell me if you need anything else.',
  failed: 'Sorry, something went wrong on our side. I still have your request: send any message and I will try again.',

  askOrderId: 'What is your order number? It is on your order confirmation, for example {example}.',
  askOrderIdAgain:
    "I still need the order number, for example {example}. Please send yours on its own, or ask for a person if you can't find it.",
  askPickOrder: 'Which order is it? Pick one, or send its order number.',
  askPickOrderAgain: "I still need the order number. Pick one of these, or ask for a person if it isn't among them.",
  listedOrder: '{position}. {orderId}: {items} ({status})',
  listedOrderNoItems: '{position}. {orderId}: {status}',
  askWhichItems: 'Which items would you like refunded: {items}?',
  allItems: 'The whole order',
  askWhichOrder: 'I can take one order at a time. Which one shall I look at: {orderIds}?',
  askRephrase:
    "Sorry, I'm not sure what you need. Is it about an order, a refund or choosing a product? You can also ask for a person.",
  orderNotFound: "I couldn't find that order on your account. Please check the number.",

  orderStatus: 'Order {orderId}: {status}.',
  orderItems: 'Items: {items}',
  orderPlaced: 'Ordered: {date}',
  orderExpected: 'Expected: {date}',
  orderDelivered: 'Delivered: {date}',
  orderCarrier: 'Carrier: {carrier}',
  orderTracking: 'Tracking number: {trackingNumber}',
  orderRefund: 'Refund request: {reference}',
  statusPending: 'received',
  statusProcessing: 'being prepared',
  statusShipped: 'on its way',
  statusDelivered: 'delivered',
  statusCancelled: 'cancelled',
  statusReturned: 'returned',
  statusRefunded: 'refunded',

  confirmRefund: 'Shall I open a refund request for order {orderId}? Please answer yes or no.',
  confirmPartialRefund: 'Shall I open a refund request for only {items} from order {orderId}? Please answer yes or no.',
  confirmContents: 'This is for all of order {orderId}: {items}.',
  notConfirmed: "I haven't done anything yet.",
  yes: 'Yes',
  no: 'No',
  refundDeclined: "OK, I won't open a refund request.",
  refundStarted: 'Opening a refund request for order {orderId}…',
  refundUnderWay:
    "Got your message. The refund request is already on its way and can't be stopped; I'll have the result shortly.",
  refundOpened: 'Your refund request for order {orderId} is open. Its reference is {reference}.',
  partialRefundOpened: 'Your refund request for {items} from order {orderId} is open. Its reference is {reference}.',
  refundInProgress:
    'The refund request for order {orderId} is with the shop. Its reference is {reference}. For more than that, ask for a person.',
  refundMade: 'Order {orderId} has been refunded. If the money has not reached you, ask for a person.',
  noRefundOpen: 'I see no refund request for order {orderId} (status: {status}).',
  couldRefund: 'You can return it for a refund: just say “refund it”.',
  refundAlreadyOpen: 'Order {orderId} already has a refund request. Its reference is {reference}.',
  mayNotCoverAll: "If it doesn't cover everything you want to return, ask for a person.",
  notRefundable: "Order {orderId} can't be refunded here: {reason}. If that seems wrong, ask for a person.",
  notRefundableInStatus: 'the shop does not list it as refundable (status: {status})',

  confirmCancel: 'Shall I cancel order {orderId}? Please answer yes or no.',
  cancelDeclined: "OK, I won't cancel the order.",
  cancelStarted: 'Cancelling order {orderId}…',
  cancelUnderWay:
    "Got your message. The cancellation is already on its way and can't be stopped; I'll have the result shortly.",
  orderCancelled: 'Order {orderId} is cancelled. The reference is {reference}.',
  alreadyCancelled: 'Order {orderId} is already cancelled.',
  notCancellable: "Order {orderId} can't be cancelled here (status: {status}). For help with it, ask for a person.",
  couldCancel: 'It can still be cancelled: just say “cancel it”.',

  recommendation: 'Here is what I would suggest:',
  recommendationInBudget: 'Here is what I would suggest within your budget:',
  product: '• {name}, {price}',
  productWithReason: '• {name}, {price}: {reason}',
  noProducts: "Sorry, I couldn't find anything like that in our shop.",
  noProductsInBudget: "Sorry, I couldn't find anything like that within your budget.",

  handoffRequested: "I'm passing you to a person, who will reply here. Say “never mind” to stop waiting.",
  handoffUnclear:
    "I'm sorry I couldn't sort this out. I'm passing you to a person, who will reply here. Say “never mind” to stop waiting.",
  handoffFailed: "Sorry, it still isn't working on our side. I'm passing you to a person, who will reply here.",
  handoffRefundUnknown:
    "Sorry, the result of the refund request for order {orderId} is unknown. I'm passing you to a person, who will check it and reply here.",
  handoffCancelUnknown:
    "Sorry, I can't tell whether order {orderId} was cancelled. I'm passing you to a person, who will check it and reply here.",
  handoffUrgent: "I'm sorry to hear that. This needs a person, so I'm passing you to one now. They will reply here.",
  handoffInjury: 'If anyone needs medical help, please get it first, without waiting for us.',
  handoffPartialRefund:
    "I can't refund that part of an order myself, so I'm passing you to a person, who will reply here.",
  handoffCancelOrder: "I can't cancel that myself, so I'm passing you to a person, who will reply here.",
  leftQueue: "OK, you're no longer waiting for a person. Write to me if you need anything else.",
  handoffExpired:
    "I'm sorry, nobody was able to answer you. Write again and I'll do what I can, or ask for a person once more.",
  handedBack: "You're back with the assistant. Write to me if you need anything else.",

  listSeparator: ', ',
};
