import { expect, test } from 'vitest';
import { isBlank, isThanks, readShortReply } from '../../machines/yes-no.js';

const cases = {
  yes: 'yes|Yes!|ＹＥＳ|y|yessss|yep, go ahead|ok thanks|great, thx|yes please 🙂|no problem|That’s right.|👍🏽|好|好的，謝謝|對對對|嗯嗯|是的 麻烦了|確認|ok啦|沒問題～',
  no: "no|No thanks|nooo|nah|don't|never mind|actually, no|不要|不用了，謝謝|先不用|算了吧|不是|不可以|取消",
  thanks: 'thanks|Thank you so much!|thx|謝謝|谢谢你啦|3Q',
};

test.each(Object.entries(cases))('the many ways to say %s', (reply, messages) => {
  for (const message of messages.split('|')) expect(readShortReply(message), message).toBe(reply);
});

test('anything more, and any doubt, is none of them', () => {
  const messages =
    'yes but the other order|yes?|ok？|yes no|yesterday|not sure|nok|please||yes ORD-1234|好嗎|好不好|是不是|要不要|不確定|好貴|對不起|可以換貨|yes 🤔';
  for (const message of messages.split('|')) expect(readShortReply(message), message).toBeNull();
});

test('thanks is heard beside a yes, but not beside a request', () => {
  expect(['ok thanks', '好的謝謝', 'ok', 'thanks, and my other order'].map(isThanks)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('spaces and zero-width characters are blank', () => {
  expect(['', ' \n', '\u3000', '\u200b\ufeff', '.', '0'].map(isBlank)).toEqual([true, true, true, true, false, false]);
});
