/** What a message says when it says nothing else. */
export type ShortReply = 'yes' | 'no' | 'thanks';

type Meaning = ShortReply | 'filler';

const longestShortReply = 80;

/** Phrases are separated by commas. An English one is written as `tidy` leaves it: no apostrophe, no letter thrice. */
const phrases: Record<Meaning, string> = {
  yes: `y, yes, yess, yees, yea, yeah, yeahh, yeh, yep, yepp, yup, ya, yah, yas, aye, ok, okk, okay, okey, oki, okie, k, kk,
    sure, sure thing, for sure, of course, absolutely, definitely, certainly, indeed, correct, right, exactly, alright,
    all right, fine, fine by me, thats fine, thats right, thats correct, thats it, thats the one, that one, confirm,
    confirmed, i confirm, agree, agreed, i agree, approve, approved, affirmative, proceed, continue, go, go on, go ahead,
    go for it, do it, do that, do so, please do, i do, i am sure, im sure, lets go, lets do it, lets do that, why not,
    sounds good, sounds great, that works, that would be great, no problem, you bet, 👍, 👌, ✅, ✔, 🆗,
    是, 是的, 對, 对, 對的, 对的, 好, 好的, 好滴, 好哒, 好噠, 好嘞, 好勒, 行, 可, 可以, 嗯, 恩, 要, 我要, 要的, 需要, 沒錯, 没错,
    沒問題, 没问题, 確認, 确认, 確定, 确定, 我確認, 我确认, 我確定, 我确定, 同意, 我同意, 當然, 当然, 正確, 正确, 繼續, 继续,
    開始, 开始, 來吧, 来吧, 就這樣辦, 就这么办, 就是這筆, 就是这单, 就是這個, 就是这个, 就這個, 就这个, 對阿, 嘿啊, 黑啊`,
  no: `n, no, noo, nope, nah, naw, no way, not now, not yet, not really, not today, not anymore, negative, cancel,
    cancel it, cancel that, stop, dont, do not, dont do it, do not do it, dont do that, dont bother, never mind,
    nevermind, nvm, forget it, leave it, no need, rather not, id rather not, i would rather not, maybe later,
    i changed my mind, ive changed my mind, changed my mind, 👎, ❌,
    不, 否, 不是, 不是的, 不對, 不对, 不要, 我不要, 不用, 不必, 不需要, 不行, 不好, 不可以, 不同意, 不想, 別, 别, 免了, 先不, 先不要,
    先不用, 先別, 先别, 暫時不要, 暂时不要, 暫時不用, 暂时不用, 取消, 算了, 還是算了, 还是算了, 還是不要, 还是不要, 還是不用,
    还是不用, 下次, 下次再說, 下次再说, 改天`,
  thanks: `thanks, thankss, thank you, thank u, thankyou, thx, thnx, thanx, tks, ty, tysm, ta, cheers, many thanks,
    thanks a lot, thanks so much, thanks again, thank you so much, thank you very much, thanks for your help,
    thanks for the help, thank you for your help, much appreciated, appreciate it, i appreciate it, 3q, 🙏,
    謝, 谢, 多謝, 多谢, 感謝, 感谢, 感恩, 謝謝你, 谢谢你, 謝謝您, 谢谢您, 感謝你, 感谢你, 感謝您, 感谢您, 非常感謝, 非常感谢,
    太感謝, 太感谢, 辛苦了, 謝謝幫忙, 谢谢帮忙`,
  filler: `please, pls, plz, oh, ah, um, well, and, then, now, just, actually, sorry, great, good, perfect, cool, nice,
    awesome, got it, bye, goodbye, 再見, 再见, 拜拜, 掰掰, 啊, 阿, 呀, 啦, 喔, 哦, 噢, 唷, 喲, 哟, 囉, 咯, 喽, 哈, 吧, 了, 那, 那就, 請, 请, 親, 亲, 麻煩, 麻烦, 麻煩你,
    麻烦你, 麻煩您, 麻烦您, 拜託, 拜托, 了解, 瞭解, 知道了, 收到, 太好了, 不好意思, 抱歉`,
};

const meanings = new Map(
  (Object.keys(phrases) as Meaning[]).flatMap((meaning) =>
    phrases[meaning].split(',').map((phrase) => [phrase.trim(), meaning] as const),
  ),
);

/** Longest first, so that "no problem" is not read as "no", nor 不要 as 不 and 要. */
const phrase = new RegExp(
  ` ?(?:${[...meanings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => (/[a-z]$/.test(text) ? `${text}(?![a-z])` : text))
    .join('|')})`,
  'guy',
);

/**
 * Reads a message that is wholly a yes, a no or thanks, in English or Chinese. Anything more, and any doubt, gives
 * null: "yes but the other order", "yes?" and "yes no" are none of them. Thanks beside a yes or a no is only politeness.
 *
 * @example readShortReply('好的，謝謝') // 'yes'
 */
export function readShortReply(message: string): ShortReply | null {
  const said = meaningsIn(message);
  if (said.has('yes') && said.has('no')) return null;
  return (['yes', 'no', 'thanks'] as const).find((reply) => said.has(reply)) ?? null;
}

/** Also true of "ok, thanks", which is a yes only where something was asked. */
export function isThanks(message: string): boolean {
  return meaningsIn(message).has('thanks');
}

/** Whether a message has nothing to see in it: only spaces and zero-width characters. */
export function isBlank(message: string): boolean {
  return !/[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(message);
}

/** Empty unless known phrases make up the whole message. */
function meaningsIn(message: string): Set<Meaning | undefined> {
  if (message.length > longestShortReply) return new Set();
  const text = tidy(message);
  const phrases = text.match(phrase) ?? [];
  return new Set(phrases.join('') === text ? phrases.map((words) => meanings.get(words.trimStart())) : []);
}

/** Drops what carries no meaning. A question mark does, so it stays and no phrase matches it. */
function tidy(message: string): string {
  return message
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu, '')
    .replace(/[:;]-?[)d]|[\s.,!~〜。、;:"“”「」*()\-–—🙂😊😀😄☺❤]/gu, ' ')
    .replace(/([a-z])\1{2,}/g, '$1$1')
    .replace(/ +/g, ' ')
    .trim();
}
