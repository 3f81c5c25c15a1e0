import type { FaqEntry } from '../../../dialogue/faq/faq.js';

/** The sample shop's policies, which the command line gives to the built-in support flow. They are model-written. */
export const sampleFaq: readonly FaqEntry[] = [
  {
    id: 'returns',
    questions: [
      'What is your return policy?',
      'Do you take returns?',
      'How many days do I have to send something back?',
      'Who pays for return postage?',
      'Are returns free?',
      '退貨規定是什麼？',
      '退货政策是什么？',
      '幾天內可以退貨？',
      '你们接受退货吗？',
      '退貨的運費誰付？',
    ],
    answer: {
      en: 'You can return anything but final-sale items within 30 days of delivery. We pay the return postage.',
      'zh-TW': '出清商品以外，收到商品 30 天內都可以退貨，退貨運費由我們負擔。',
      'zh-CN': '除清仓商品外，收货后 30 天内都可以退货，退货运费由我们承担。',
    },
  },
  {
    id: 'refund-time',
    questions: [
      'How long does a refund take?',
      'When do I get my money back after a return?',
      'How are refunds paid?',
      '退款要多久？',
      '退款一般几天到账？',
      '退款會退到哪裡？',
    ],
    answer: {
      en: 'A refund goes back to the way you paid, within five working days of the goods reaching us.',
      'zh-TW': '我們收到退貨後，五個工作天內會退回您原本的付款方式。',
      'zh-CN': '我们收到退货后，五个工作日内会原路退回。',
    },
  },
  {
    id: 'exchanges',
    questions: ['Can I exchange something?', 'Can I swap it for another size?', '可以換貨嗎？', '尺码不合适能换吗？'],
    answer: {
      en: 'We do not exchange goods. Please return the item for a refund, and order the one you want.',
      'zh-TW': '我們不提供換貨，請先退貨退款，再重新訂購需要的商品。',
      'zh-CN': '我们不提供换货，请先退货退款，再重新下单购买。',
    },
  },
  {
    id: 'delivery-time',
    questions: [
      'How long does delivery take?',
      'How fast do you ship?',
      'Do you offer next-day delivery?',
      '下單後多久會到貨？',
      '一般几天发货？',
      '配送要幾天？',
    ],
    answer: {
      en: 'We ship within one working day, and delivery takes three to four days.',
      'zh-TW': '我們會在一個工作天內出貨，配送約需三到四天。',
      'zh-CN': '我们会在一个工作日内发货，配送约需三到四天。',
    },
  },
  {
    id: 'delivery-cost',
    questions: [
      'How much is shipping?',
      'Is delivery free?',
      'What is the postage?',
      '運費怎麼算？',
      '包邮吗？',
      '運費多少？',
    ],
    answer: {
      en: 'Shipping is $5, and free on orders over $60.',
      'zh-TW': '運費 NT$80，滿 NT$1,500 免運。',
      'zh-CN': '运费 10 元，满 299 元包邮。',
    },
  },
  {
    id: 'abroad',
    questions: ['Do you ship abroad?', 'Do you deliver to other countries?', '可以寄到國外嗎？', '能发海外吗？'],
    answer: { en: 'Sorry, we do not ship abroad.', 'zh-TW': '抱歉，我們不寄送海外。', 'zh-CN': '抱歉，我们不发海外。' },
  },
  {
    id: 'payment',
    questions: [
      'How can I pay?',
      'Which payment methods do you take?',
      'Can I pay by credit card?',
      'Do you take PayPal?',
      'Is cash on delivery possible?',
      '有哪些付款方式？',
      '支持哪些支付方式？',
      '可以刷卡嗎？',
      '可以货到付款吗？',
    ],
    answer: {
      en: 'We take credit and debit cards, PayPal and bank transfer, but not cash on delivery.',
      'zh-TW': '我們接受信用卡、PayPal 和銀行轉帳，不提供貨到付款。',
      'zh-CN': '我们支持银行卡、PayPal 和转账，不支持货到付款。',
    },
  },
  {
    id: 'warranty',
    questions: ['Is there a warranty?', 'How long is the guarantee?', 'Do you do repairs?', '有保固嗎？', '保修多久？'],
    answer: {
      en: 'Everything has a two-year warranty against faults in materials and workmanship.',
      'zh-TW': '所有商品的材料與製造瑕疵都有兩年保固。',
      'zh-CN': '所有商品的材料和工艺缺陷都保修两年。',
    },
  },
  {
    id: 'hours',
    questions: ['When are you open?', 'What are your opening hours?', '營業時間是幾點？', '你们几点上班？'],
    answer: {
      en: 'The web shop is always open. Our staff answer from 9:00 to 18:00, Monday to Friday.',
      'zh-TW': '網路商店全天營業，客服人員的服務時間是週一至週五 9:00 到 18:00。',
      'zh-CN': '网店全天营业，人工客服的工作时间是周一至周五 9:00 到 18:00。',
    },
  },
];
