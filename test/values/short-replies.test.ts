import { expect, test } from 'vitest';
import { isQuestion, readControl } from '../../machines/dialogue/control.js';
import { readShortReply } from '../../machines/yes-no.js';

const booking = ['Book a table', '我要訂位'];
const cancelling = ['Cancel an order', '取消訂單'];

/** The messages, separated by bars, that are not read as expected. */
const misread = (messages, read, expected) =>
  messages.split(/\s*\|\s*/).filter((message) => read(message) !== expected);

test.each([
  [
    'yes',
    [],
    `Yes, that works for me|That is correct, thanks|perfect|sounds good to me|looks right|all good|everything's fine|spot on|that'll do|yep, you got it|
    that is just what we need|those details are all correct|good to go|yes I do|go right ahead|works for us|yes, no changes|that's a great idea|yes that's all correct|
    沒錯，就這樣|对的，没问题|資料都正確|可以的，謝謝|这样就好|確認無誤|好啊|OK的|不錯`,
  ],
  [
    'yes',
    booking,
    `yes, book it|please book it for me|please book|please make the reservation|go ahead and reserve the table|confirm my booking|yes, book a table|幫我訂位|好，訂吧|確認預約`,
  ],
  ['yes', cancelling, `yes, cancel it|cancel the order|yes cancel|確認取消|對，取消吧`],
  ['yes', ['refund', '退款'], `確認退款|yes, refund it|refund my order|退吧|yes I want a refund`],
  [
    'no',
    booking,
    `no, not right now|maybe another time|that's not right|that doesn't work for me|No. That's okay|no I'm good|don't book it|cancel it|I'll pass|
    no, I don't want to make a reservation|not at the moment, thanks|不對|先不要訂|不用了，沒關係|暂时不需要|不太好`,
  ],
  ['no', cancelling, `no, keep it|don't cancel|不要取消`],
  ['thanks', [], `ok thanks bye|thanks, got it|好的，知道了，謝謝`],
  [
    null,
    booking,
    `ok bye|yes, see you|好的，知道了|好，再見|收到|ok got it|that's all|I'm good|good morning|good night|
    is that right|correct?|does that work|are you sure|can you book it|這樣對嗎|可不可以|
    yes if it is free|ok as long as it's inside|如果有位子就好|I think so|probably|I guess that's fine|maybe|sure, later|應該可以|好像對|不確定|
    yes but 8pm|yes, for five|yes, change it|yes, wait|好，改成八點|對，不過|yes, cancel it|yes, refund it|確認退款|book a table|table|that|it would be|right now|a better time|what I want|confirm the time|可是|對了|是喔|對吧`,
  ],
  [null, cancelling, `yes, order it|yes, book it|cancel|取消|ok, keep it`],
])('a short reply is %s with the subject %j', (expected, subject, messages) => {
  expect(misread(messages, (message) => readShortReply(message, subject), expected)).toEqual([]);
});

test('nothing that denies or doubts an approval is a yes', () => {
  const approvals = ['right', 'correct', 'good', 'fine', 'ok', 'perfect', 'what I want'];
  const frames = [
    "that's not _",
    'not _',
    "it isn't _",
    'is it _',
    'almost _',
    'if that is _',
    '_ but',
    'hardly _',
    '_?',
    'no _',
  ];
  const messages = frames.flatMap((frame) => approvals.map((word) => frame.replace('_', word)));
  expect(messages.filter((message) => readShortReply(message, booking) === 'yes')).toEqual([]);
});

test.each([
  [
    'cancel',
    `cancel|never mind|ugh, just forget it|forget the booking|please cancel my reservation|I don't want to book anymore|I changed my mind|stop|算了|不訂了|取消訂位|算了，不用了，謝謝`,
  ],
  [
    'restart',
    `start over|can we start again?|let's start from scratch|cancel that and start over|重新來|从头开始|重來一次`,
  ],
  [
    'repeat',
    `what did you ask?|sorry?|pardon|huh?|say that again please|I don't understand|??|你剛剛問什麼|再说一遍|什麼意思？|聽不懂`,
  ],
  ['skip', `skip|no preference|doesn't matter|either is fine|none|n/a|I'd rather not say|跳過|都可以|随便|沒有`],
  [
    'person',
    `let me talk to a real human|agent|human please|this is going nowhere, I want to speak with someone about my bill|get me a manager|customer service|轉人工|有真人嗎|我要找真人|人工客服|你聽不懂，幫我轉客服`,
  ],
  ['greeting', `hi|Hello there!|good morning|anyone there?|你好|哈囉|在吗`],
  ['thanks', `thanks|ok thank you|great, thanks a lot|謝謝你`],
  ['goodbye', `bye|ok thanks, bye|that's all|好的，再見|掰掰`],
  ['help', `help|what can you do?|hi, how does this work|你能做什麼|帮助`],
  [
    null,
    `a table for one person|what is your cancellation policy?|cancel my order|don't cancel|hi, I want to book|never mind, make it 12:30|I don't want to talk to a person|
    I need to talk to my manager first|we need a person to carry the cake|can I pass by?|no thanks|yes|no|sorry|1 person|Skip Jones|取消訂單|取消要收費嗎|一個人|不用轉人工|客服電話是多少`,
  ],
])('a request about the conversation is %s', (expected, messages) => {
  expect(misread(messages, (message) => readControl(message, booking), expected)).toEqual([]);
});

test('cancelling an order is not giving up a refund', () => {
  const read = (message) => readControl(message, ['refund', '退款']);
  expect(['cancel my order', '取消訂單', 'cancel the refund', '不退了'].map(read)).toEqual([
    null,
    null,
    'cancel',
    'cancel',
  ]);
});

test('a question is known by its wording, and not by its mark', () => {
  const questions = `what are your hours|do you have parking|Is there a vegan menu?|oh, and can I bring a dog|where's the shop|how much is it|any gluten free options?|is parking free|
    I'd like to know the price|有停車位嗎|你们几点关门|可不可以帶狗|怎麼去|請問地址`;
  const others = `blorp?|7pm?|tomorrow?|how about 8|what about Friday?|why not|do it|have it at 7|do the booking for Friday|Will Smith|whatever|will do|Can Li Wei|七點？|哪天都可以|沒什麼|那麼明天`;
  expect([...misread(questions, isQuestion, true), ...misread(others, isQuestion, false)]).toEqual([]);
});
