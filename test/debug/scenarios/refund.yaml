name: A refund waits for an order number and a yes
flow: support
turns:
  - message: I want a refund
    tasks:
      classify: &refund
        intent: refund
        confidence: 0.9
        orderId: null
        needsClarification: false
        clarificationQuestion: null
        evidence: I want a refund
    expect:
      replies: { contains: order number }
      guards: { orderIdMissing: true }

  - message: 1234
    tasks:
      classify: { <<: *refund, orderId: ORD-1234 }
      findOrder: { id: ORD-1234, status: delivered, refundable: true }
    expect:
      view: { status: confirming, orderId: ORD-1234 }
      effects: []

  - message: yes
    expect:
      effects: requestRefund

  - outcome: requestRefund
    output: { reference: R-1 }
    expect:
      replies: { contains: R-1 }
      view: { status: answered }
---
name: 沒有回覆的問題一天後過期
flow: support
locale: zh-TW
turns:
  - message: 我要退款
    tasks:
      classify:
        {
          intent: refund,
          confidence: 0.9,
          orderId: null,
          needsClarification: false,
          clarificationQuestion: null,
          evidence: 退款,
        }
    expect:
      replies: { contains: 訂單編號 }
  - wait: 24h
    expect:
      view: { status: expired }
