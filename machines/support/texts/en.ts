export const en = {
  capabilities:
    'I can check on an order, open a refund request or help you choose a product. For anything else, ask for a person.',
  welcome: "You're welcome!",
  cancelled: "OK, I'll leave it there. No order has been changed: to change or cancel one, ask for a person.",
  expired: "I haven't heard back, so I've closed this request. Write again whenever you like.",
  questionClosed: 'That question is no longer open, so I have done nothing more. Tell me if you need anything else.',
  failed: 'Sorry, something went wrong on our side. I still have your request: send any message and I will try again.',

  askOrderId: 'What is your order number? It is on your order confirmation, for example {example}.',
  askOrderIdAgain:
    "I still need the order number, for example {example}. Please send yours on its own, or ask for a person if you can't find it.",
  askWhichOrder: 'I can take one order at a time. Which one shall I look at: {orderIds}?',
  askRephrase: "Sorry, I'm not sure what you need. Is it about an order, a refund or choosing a product?",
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
  yes: 'Yes',
  no: 'No',
  refundDeclined: "OK, I won't open a refund request.",
  refundStarted: 'Opening a refund request for order {orderId}…',
  refundUnderWay:
    "Got your message. The refund request is already on its way and can't be stopped; I'll have the result shortly.",
  refundOpened: 'Your refund request for order {orderId} is open. Its reference is {reference}.',
  refundAlreadyOpen: 'Order {orderId} already has a refund request. Its reference is {reference}.',
  notRefundable: "Order {orderId} can't be refunded here: {reason}. If that seems wrong, ask for a person.",
  notRefundableInStatus: 'the shop does not list it as refundable (status: {status})',

  recommendation: 'Here is what I would suggest:',
  recommendationInBudget: 'Here is what I would suggest within your budget:',
  product: '• {name}, {price}',
  productWithReason: '• {name}, {price}: {reason}',
  noProducts: "Sorry, I couldn't find anything like that in our shop.",
  noProductsInBudget: "Sorry, I couldn't find anything like that within your budget.",

  handoffRequested: "I'm passing you to a person, who will reply here.",
  handoffUnclear: "I'm sorry I couldn't sort this out. I'm passing you to a person, who will reply here.",
  handoffFailed: "Sorry, it still isn't working on our side. I'm passing you to a person, who will reply here.",
  handoffRefundUnknown:
    "Sorry, the result of the refund request for order {orderId} is unknown. I'm passing you to a person, who will check it and reply here.",
  handoffExpired:
    "I'm sorry, nobody was able to answer you. Write again and I'll do what I can, or ask for a person once more.",
  handedBack: "You're back with the assistant. Write to me if you need anything else.",

  listSeparator: ', ',
};
