// These lists are model-written. Entries are separated by commas. English is compared by its stems, and Chinese after
// folding to Simplified, so one form of each is enough.

/** Words that say nothing of what a message is about. They are compared as typed, since "use" has the stem of "us". */
export const functionWords = `
a, an, the, this, that, these, those, it, its, i, im, id, ive, ill, me, my, mine, myself, we, us, our, you, your, yours
youre, u, ur, he, she, his, her, him, they, them, their, there, theres, here, is, am, are, r, was, were, be, been, being
do, does, did, doing, have, has, had, having, can, could, will, would, shall, should, may, might, must, to, of, in, on
at, by, for, from, with, about, as, into, up, and, or, but, so, if, then, than, also, too, just, very, really, some, any
all, what, whats, which, how, hows, whether, please, pls, plz, kindly, hi, hello, hey, hiya, dear, sir, madam, thanks
thank, a lot, thx, ok, okay, yes, yeah, well, oh, um, sorry, excuse me, good morning, good afternoon, good evening, guys, lets
let, like, id like, wed, wondering, possible, able, actually, quick, quickly, by the way, btw, though, ever, usually
的, 了, 吗, 嘛, 么, 呢, 吧, 啊, 呀, 哦, 喔, 啦, 哈, 嗯, 呗, 哇, 喽, 耶, 欸, 我, 你, 您, 妳, 他, 她, 它, 们, 咱, 这, 那, 个, 是, 有
在, 和, 与, 跟, 就, 都, 也, 还, 把, 给, 请, 亲, 要, 想, 能, 会, 得, 啥, 请问, 你好, 您好, 哈啰, 谢谢, 麻烦, 可以, 可不可以
能不能, 能否, 是否, 是不是, 有没有, 会不会, 一下, 什么, 怎么, 怎样, 怎么样, 如何, 你们家, 你家, 咱家, 好的, 帮我, 帮忙, 想问, 问一下
要不要, 用不用, 不好意思, 这边, 一个, 那么, 然后, 但是, 可是, 如果, 的话, 因为, 所以, 就是, 哪些, 大概, 一般
お願い, 教え, ください, ですか, でしょう, 은, 는, 이, 가, 을, 를, 에, 요, 어떻게, 되나요, 주세요, 알려, 나요, 습니다, 싶어요
я, вы, у, вас, в, на, и, как, что, ли, можно, хочу, пожалуйста, ครับ, ค่ะ, คะ, ไหม, ขอ, อยาก
el, la, los, las, un, una, de, del, que, y, en, es, por, para, con, mi, su, sus, se, al, puedo, quiero, quisiera, hola
cual, como, por favor, le, les, une, des, du, je, vous, votre, vos, mon, est, sont, et, pour, quel, quels, quelle
voudrais, veux, bonjour, der, das, den, dem, ein, eine, einen, ich, sie, ihr, ihre, mein, meine, ist, sind, und, mit
kann, wie, mochte, bitte, haben, hallo, o, uma, da, eu, meu, quero, posso, il, di, che, vorrei
`;

/** Words that lean towards a subject without naming it. */
export const weakWords = `
want, wanna, need, get, got, make, take, give, know, tell, ask, say, see, go, come, put, use, try, look, find, show
someone, somebody, anyone, something, anything, thing, way, kind, sort, other, another, more, much, many, still, yet
already, again, now, only, even, out, back, over, after, before, around, until, till, who, why, good, new, help, offer
accept, provide, allow, question, query, information, info, detail, regarding, related, check, currently
time, when, hour, stop, leave, bring, keep, send, work, happen, available, free, love, friendly, right, same, such
已经, 需要, 知道, 咨询, 为什么, 东西, 好, 看, 说, 问, 去, 来, 再, 又, 用, 时间, 几点, 时候, 何时, 几时, 现在, 附近, 一定, 子, 双, 件, 款, 条, 只, 些
`;

/** The details of a request, such as its day or the size of the party. Digits are details too. */
export const details = `
today, tonight, tomorrow, yesterday, morning, afternoon, evening, night, noon, next, last, pm, oclock, week, weekend
monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august
september, october, november, december, one, two, three, four, five, six, seven, eight, nine, ten, people, st, nd, rd, th
今天, 明天, 后天, 昨天, 今晚, 明晚, 早上, 上午, 中午, 下午, 晚上, 下周, 这周, 周末, 星期, 礼拜, 个人, 位, 点, 半, 号, 月, 周
一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十
`;

/** Each line is one meaning, under a name. A meaning may take several lines. */
export const synonyms = `
book: book, reserve, appointment, 预约, 预订, 预定, 订位, 订座, 订桌, 挂号, 订
table: table, 桌, 桌子, 位子, 座位
cancel: cancel, call off, unsubscribe, terminate, 取消, 撤销, 退订, 注销
cancel: close my, close an, close the account, close account
decline: dont want, do not want, dont need, do not need, no need, no longer, not interested, stop, 不要, 不想, 不用, 不需要
change: change, modify, amend, alter, edit, update, reschedule, postpone, 改, 更改, 修改, 变更, 改期
not: not, no, dont, doesnt, didnt, cant, cannot, wont, isnt, havent, hasnt, never, unable, 不, 没, 没有, 无法, 未, 不能, 不了
return: return, send back, send it back, send something back, send them back, give back, 退货, 退回, 寄回, 退掉
refund: refund, money back, reimburse, 退款, 退钱, 退费
exchange: exchange, swap, replace, 换货, 调换, 更换
pay: pay, paid, payment, 付款, 支付, 付钱, 结账, 结帐, 付费, 缴费
card: card, visa, mastercard, amex, 刷卡, 信用卡, 银行卡
giftcard: gift card, gift voucher, gift certificate, 礼品卡, 礼券
cash: cash, 现金, 付现
cod: cod, cash on delivery, pay on delivery, 货到付款, 到付
instalment: instalment, installment, emi, monthly payments, 分期
price: price, cost, how much, fee, charge, expensive, 价格, 价钱, 多少钱, 费用, 收费, 价位, 售价
discount: discount, coupon, voucher, promo, promotion, deal, 优惠, 折扣, 打折, 促销, 特价, 活动, 优惠券, 折价券
invoice: invoice, receipt, bill, 发票, 收据, 账单, 帐单, 统编
buy: buy, bought, purchase, 买, 购买, 下单, 订购
order: order, 订单
item: item, product, goods, merchandise, 商品, 产品, 宝贝
parcel: parcel, package, shipment, 包裹, 快件
deliver: deliver, delivery, ship, dispatch, 配送, 送货, 发货, 出货, 寄送, 运送, 宅配, 外送
postage: postage, 运费, 邮费, 快递费, 包邮, 免运
courier: courier, carrier, 快递, 物流, 货运
arrive: arrive, receive, 到货, 送达, 送到, 收到
track: track, status, trace, 追踪, 进度, 状态
late: late, delay, overdue, 延迟, 延误, 迟到
abroad: abroad, overseas, international, worldwide, other countries, 国外, 海外, 国际
stock: stock, sold out, restock, 有货, 现货, 库存, 缺货, 没货, 补货
open: open, close, shut, opening hours, business hours, working hours, your hours, 营业, 开门, 关门, 打烊, 开店, 公休, 上班, 下班
time: time, when, hour, 时间, 几点, 时候, 何时, 几时
duration: how long, how many days, how soon, 多久, 几天, 多长时间, 多少天
place: where, location, located, address, directions, 地址, 哪里, 哪儿, 在哪, 位置, 地点, 怎么走, 怎么去
shop: shop, store, branch, outlet, showroom, 门市, 门店, 实体店, 分店, 店面
parking: parking, car park, 停车, 车位, 停车场
call: call, phone, ring, telephone, callback, 电话, 打电话, 回电, 致电, 来电
contact: contact, get in touch, phone number, telephone number, 联系, 联络, 电话号码
talk: talk, speak, chat
agent: agent, human, representative, operator, real person, customer service, customer care, 客服, 人工, 真人, 专员
policy: policy, rule, terms, 规定, 政策, 规则, 条款
method: method, option, mode, 方式, 方法
warranty: warranty, guarantee, 保修, 保固, 质保
broken: broken, broke, damaged, faulty, defective, cracked, 坏, 损坏, 破损, 故障, 瑕疵
repair: repair, fix, mend, 维修, 修理
problem: problem, issue, trouble, error, 问题, 错误
wrong: wrong, incorrect, mistake, 错
complain: complain, complaint, 投诉, 客诉, 申诉
genuine: genuine, authentic, original, fake, counterfeit, 正品, 正版, 假货, 真货
recommend: recommend, suggest, advise, advice, 推荐, 建议
size: size, dimension, measurement, 尺寸, 尺码, 大小, 多大
quality: quality, 质量, 品质
weight: weight, weigh, heavy, 重量, 多重
manual: instructions, manual, how to use, 说明书, 用法, 怎么用, 如何使用, 怎么使用
photo: photo, picture, image, 照片, 图片
install: install, set up, setup, assemble, 安装, 组装
bespoke: bespoke, customise, personalise, made to measure, custom made, 定制, 订制, 客制
colour: colour, color, 颜色
material: material, fabric, made of, 材质, 材料, 面料, 布料
difference: difference, compare, comparison, versus, vs, 区别, 差别, 差异, 不同
expire: expire, expiry, shelf life, best before, 过期, 保质期, 有效期, 保存期限, 到期
account: account, profile, 账号, 帐号, 账户, 帐户
login: login, log in, log on, sign in, signin, 登录, 登入, 登陆
register: register, registration, sign up, signup, enrol, enroll, join, 注册, 报名
password: password, passcode, 密码
forget: forget, forgot, forgotten, 忘记, 忘了
lose: lose, lost, missing, 遗失, 丢失, 弄丢, 不见
delete: delete, remove, erase, 删除, 移除
email: email, e mail, 邮箱, 信箱, 邮件
checkin: checkin, check in, 入住
checkout: checkout, check out, 退房
wifi: wifi, wi fi, internet, 无线网络, 无线网路, 上网
child: child, children, kid, toddler, 小孩, 儿童, 孩子, 小朋友
pet: pet, dog, cat, puppy, 宠物, 狗, 猫
vegetarian: vegetarian, vegan, veggie, 素食, 吃素
menu: menu, 菜单
takeaway: takeaway, takeout, take away, 外带, 打包
wheelchair: wheelchair, disabled, step free, 轮椅, 无障碍
gift: gift, 礼物, 礼品, 赠品
job: job, vacancy, career, hiring, 招聘, 职缺, 应征
start: start, begin, 开始
cheap: cheap, inexpensive, affordable, 便宜
backpack: backpack, rucksack, daypack, knapsack, 背包, 双肩包, 书包
laptop: laptop, notebook, ultrabook, 笔电, 笔记本电脑, 笔记型电脑
mobile: mobile, smartphone, cellphone, cell phone, mobile phone, my phone, 手机
headphones: headphones, earphones, earbuds, headset, 耳机
television: television, tv, telly, 电视
torch: torch, flashlight, headlamp, headtorch, 手电筒, 头灯
trainers: trainers, sneakers, running shoes, 运动鞋, 跑鞋, 球鞋
trousers: trousers, pants, slacks, 裤子, 长裤
jumper: jumper, sweater, pullover, 毛衣
jacket: jacket, coat, anorak, parka, 外套, 夹克
sofa: sofa, couch, settee, 沙发
fridge: fridge, refrigerator, 冰箱
bicycle: bicycle, bike, 自行车, 脚踏车, 单车
suitcase: suitcase, luggage, baggage, 行李箱, 行李
bottle: bottle, flask, thermos, 水壶, 水瓶, 保温杯
stove: stove, cooker, burner, 炉
pushchair: pushchair, stroller, pram, buggy, 婴儿车
tent: tent, 帐篷
socks: socks, 袜子, 袜
`;

/** Words whose stem is that of an unrelated word: "goods" and "good", "terminal" and "terminate". */
export const unstemmed: ReadonlySet<string> = new Set(
  'goods operator terminal origin internal instalment installment directions customise personalise disabled hiring'.split(
    ' ',
  ),
);

/** Meanings that turn a request into another one: to cancel a booking is not to book. */
export const reversals = ['cancel', 'change', 'delete', 'refund', 'decline'];

/** Meanings that can be asked of anything, and so are no subject: "where are you?" does not ask where to park. */
export const aspects = ['place', 'price', 'duration', 'policy', 'method', 'shop'];
