import type { Texts } from '../texts.js';

export const zhCN: Texts = {
  capabilities: '我可以帮您查询订单、申请退款或挑选商品。其他问题请对我说“转人工”。',
  welcome: '不客气！',
  cancelled: '好的，这次就先不处理了，您的订单没有任何变动。',
  expired: '由于一直没有收到您的回复，本次咨询先结束了。有需要欢迎随时再联系。',
  failed: '抱歉，系统暂时出了点问题。您的需求我已经记下，再发任意消息，我就会重试一次。',

  askOrderId: '请问您的订单号是多少？可以在订单确认信息里找到，格式例如 {example}。',
  askWhichOrder: '我一次只能处理一个订单，请问先处理哪一个：{orderIds}？',
  askRephrase: '抱歉，我不太确定您的意思。请问是想查询订单、申请退款，还是挑选商品呢？',
  orderNotFound: '您的账号下查不到这个订单，请再核对一下订单号。',

  orderStatus: '订单 {orderId}：{status}。',
  orderItems: '商品：{items}',
  orderPlaced: '下单日期：{date}',
  orderExpected: '预计送达：{date}',
  orderDelivered: '送达日期：{date}',
  orderCarrier: '快递公司：{carrier}',
  orderTracking: '快递单号：{trackingNumber}',
  orderRefund: '退款申请编号：{reference}',
  statusPending: '已下单',
  statusProcessing: '备货中',
  statusShipped: '已发货',
  statusDelivered: '已送达',
  statusCancelled: '已取消',
  statusReturned: '已退货',
  statusRefunded: '已退款',

  confirmRefund: '要为订单 {orderId} 申请退款吗？请回复“是”或“否”。',
  yes: '是',
  no: '否',
  refundDeclined: '好的，不会为您申请退款。',
  refundStarted: '正在为订单 {orderId} 申请退款…',
  refundUnderWay: '已收到您的消息。退款申请已经提交，无法中止，一有结果就会通知您。',
  refundOpened: '已为订单 {orderId} 提交退款申请，申请编号是 {reference}。',
  refundAlreadyOpen: '订单 {orderId} 已经申请过退款，申请编号是 {reference}。',
  notRefundable: '订单 {orderId} 无法在这里申请退款：{reason}。如有疑问，请对我说“转人工”。',
  notRefundableInStatus: '该订单目前不符合退款条件（状态：{status}）',

  recommendation: '为您推荐以下商品：',
  recommendationInBudget: '在您的预算内，为您推荐以下商品：',
  product: '• {name}，{price}',
  productWithReason: '• {name}，{price}：{reason}',
  noProducts: '抱歉，店里目前找不到这类商品。',
  noProductsInBudget: '抱歉，在您的预算内找不到这类商品。',

  handoffRequested: '正在为您转接人工客服，稍后会在这里回复您。',
  handoffUnclear: '抱歉没能帮您解决。正在为您转接人工客服，稍后会在这里回复您。',
  handoffFailed: '抱歉，系统仍然无法处理。正在为您转接人工客服，稍后会在这里回复您。',
  handoffRefundUnknown:
    '抱歉，目前无法确认订单 {orderId} 的退款申请是否成功。正在为您转接人工客服，查明后会在这里回复您。',
  handoffExpired: '很抱歉，客服人员一直没能回复您。您可以再发消息让我协助，或再次要求转人工。',
  handedBack: '接下来由智能助手为您服务，有其他需要请告诉我。',

  listSeparator: '、',
};
