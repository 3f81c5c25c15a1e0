import type { Texts } from '../texts.js';

export const zhTW: Texts = {
  capabilities: '我可以幫您查詢訂單、申請退款或挑選商品。其他問題請跟我說「轉真人客服」。',
  welcome: '不客氣！',
  cancelled: '好的，這次就先不處理了，您的訂單沒有任何變動。如需修改或取消訂單，請跟我說「轉真人客服」。',
  expired: '因為一直沒有收到您的回覆，這次的詢問先結束了。有需要歡迎隨時再聯絡。',
  questionClosed: '剛才的問題已經結束，我沒有再做任何處理。還有其他需要請告訴我。',
  failed: '抱歉，系統暫時出了點問題。您的需求我已經記下，再傳任何訊息，我就會重試一次。',

  askOrderId: '請問您的訂單編號是多少？可以在訂單確認信中找到，格式例如 {example}。',
  askOrderIdAgain:
    '我還是需要訂單編號才能處理，格式例如 {example}。請單獨傳送訂單編號；如果找不到，請跟我說「轉真人客服」。',
  askWhichOrder: '我一次只能處理一筆訂單，請問要先處理哪一筆：{orderIds}？',
  askRephrase: '抱歉，我不太確定您的意思。請問是想查詢訂單、申請退款，還是挑選商品呢？',
  orderNotFound: '您的帳號下查不到這筆訂單，請再確認一下編號。',

  orderStatus: '訂單 {orderId}：{status}。',
  orderItems: '商品：{items}',
  orderPlaced: '下單日期：{date}',
  orderExpected: '預計送達：{date}',
  orderDelivered: '送達日期：{date}',
  orderCarrier: '物流業者：{carrier}',
  orderTracking: '貨運單號：{trackingNumber}',
  orderRefund: '退款申請編號：{reference}',
  statusPending: '已成立',
  statusProcessing: '備貨中',
  statusShipped: '已出貨',
  statusDelivered: '已送達',
  statusCancelled: '已取消',
  statusReturned: '已退貨',
  statusRefunded: '已退款',

  confirmRefund: '要為訂單 {orderId} 申請退款嗎？請回覆「是」或「否」。',
  yes: '是',
  no: '否',
  refundDeclined: '好的，不會為您申請退款。',
  refundStarted: '正在為訂單 {orderId} 申請退款…',
  refundUnderWay: '已收到您的訊息。退款申請已經送出，無法中止，一有結果就會通知您。',
  refundOpened: '已為訂單 {orderId} 建立退款申請，申請編號是 {reference}。',
  refundAlreadyOpen: '訂單 {orderId} 已經申請過退款，申請編號是 {reference}。',
  notRefundable: '訂單 {orderId} 無法在這裡申請退款：{reason}。如有疑問，請跟我說「轉真人客服」。',
  notRefundableInStatus: '這筆訂單目前不符合退款條件（狀態：{status}）',

  recommendation: '為您推薦以下商品：',
  recommendationInBudget: '在您的預算內，為您推薦以下商品：',
  product: '• {name}，{price}',
  productWithReason: '• {name}，{price}：{reason}',
  noProducts: '抱歉，店裡目前找不到這類商品。',
  noProductsInBudget: '抱歉，在您的預算內找不到這類商品。',

  handoffRequested: '正在為您轉接真人客服，稍後會在這裡回覆您。',
  handoffUnclear: '抱歉沒能幫您解決。正在為您轉接真人客服，稍後會在這裡回覆您。',
  handoffFailed: '抱歉，系統仍然無法處理。正在為您轉接真人客服，稍後會在這裡回覆您。',
  handoffRefundUnknown:
    '抱歉，目前無法確認訂單 {orderId} 的退款申請是否成功。正在為您轉接真人客服，查明後會在這裡回覆您。',
  handoffExpired: '很抱歉，客服人員一直沒能回覆您。您可以再傳訊息讓我協助，或再次要求轉真人客服。',
  handedBack: '接下來由智慧助理為您服務，有其他需要請告訴我。',

  listSeparator: '、',
};
