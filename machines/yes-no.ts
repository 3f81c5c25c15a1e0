import { markSubject, phraseReader, tidy } from './phrases.js';

/** What a message says when it says nothing else. */
export type ShortReply = 'yes' | 'no' | 'thanks';

const longestShortReply = 160;

const details = '(?:details?|info|information|plan|summary|arrangements?)';
const it = `(?:(?:all (?:of )?)?(?:that|this|it|those|these|they|the ${details})(?: ${details}| one| all)?|everything|every detail|all)`;
const very =
  '(?:(?:all|very|really|just|quite|so|totally|absolutely|exactly|perfectly|completely|entirely|definitely|indeed|pretty|much|more|now|100%) )*';
const good =
  '(?:good|great|fine|perfect|excellent|wonderful|fantastic|awesome|amazing|lovely|brilliant|superb?|terrific|splendid|ideal|nice|cool|ok|okay|alright|right|correct|accurate|true|exact|acceptable|suitable|convenient|confirmed|approved|better|spot on|in order)';
/** No verb comes first, since "is that right" is a question even without its mark. */
const itIs = `(?:(?:${it}(?:s|ll|d|re)?(?: (?:is|are|would|will|should|does|do))? )?${very}(?:(?:be|sounds?|looks?|seems?)(?: to be| like| about)? )?)`;
const forMe = '(?: (?:for|to|with|by) (?:me|us))?(?: too| as well)?';
const matter = `(?:(?:the|a|an|my|our|this|that) )?(?:(?:VERB|NOUN) ?)+(?:request)?`;
const act = `(?:(?:do|confirm|submit|send|finali[sz]e|complete|process|make|open|place|set up|get|go ahead with|proceed with) ${matter}|(?:do|confirm|submit|send|finali[sz]e|VERB) ${it}|VERB (?:me|us)(?: in)?|VERB (?:the|this|that|my|our) NOUN)(?: for (?:me|us))?`;
const iDoNot = '(?:(?:i|we) )?(?:really )?(?:dont|do not|didnt|did not|wont|will not|would not|wouldnt|(?:im|am) not)';
const wish = '(?:want(?:ing)?|need|wish|like|interested(?: in)?)';
const aWhile =
  '(?:later(?: on)?|(?:some ?)?(?:an)?other (?:time|day)|next time|in a (?:bit|while)|at a later (?:time|date))';

/** Each phrase is written as `tidy` leaves it: no apostrophe, no letter thrice, Simplified Chinese. */
const kindsIn = phraseReader({
  yes: `y, ye+s*, yea+h*, yeh, yep+, yup+, ya+h?, yas, aye, yessir, sure(?: thing| is| does)?, for sure, surely, of course, absolutely,
    definitely, certainly, indeed, exactly, precisely, affirmative, bingo, deal, you bet, why not, (?:i am|im) sure, i do, i would,
    (?:i )?(?:confirm|agree|approve|accept)(?: (?:to |with )?${it})?, agreed, (?:proceed|continue|go (?:right )?ahead|go)(?: with ${it})?, go on,
    carry on, go for it, lets (?:go(?: with ${it})?|do ${it}), please do, do so, make it (?:so|happen), lock it in, ${act}, (?:ill|i will) take it,
    ${itIs}(?:right|correct|accurate|true|confirmed|spot on)${forMe}(?: to (?:go|proceed))?,
    ${itIs}(?:a|the) (?:${good} )?(?:plan|idea|deal|one)${forMe}, that one, (?:thats|that is|this is) ${very}it, (?:it|that) (?:sure )?(?:is|does|would|will),
    ${itIs}(?:works?|suits?|fits?|(?<=(?:ll|will|would|should) )do)(?: me| us| out)?(?: ${very}(?:${good}|well|perfectly|nicely|best))?${forMe},
    ${itIs}what (?:i|we)(?: would|d)? (?:want(?:ed)?|need(?:ed)?|like|said|meant|asked for|requested|had in mind),
    (?:youre|you are) ${very}(?:right|correct), you(?:ve| have)?(?: got)? ${it} ${very}(?:right|correct(?:ly)?|perfect(?:ly)?), you(?:ve| have)? (?:got|nailed) it,
    (?:i would|id) (?:like|love) (?:that|it|to), i (?:like|love) (?:that|it), (?:i am|im) (?:${good}|happy) with ${it}, no problems?, no changes?(?: needed)?, 👍, 👌, ✅, ✔, 🆗,
    是的?, 对的?, 行, 可, 可以的?, 嗯, 恩, 我?要的?, 需要, 没有?错, 没有?问题, 我?确[认定](?:无误)?, 我?同意, 当然, 继续, 开始, 来吧, 嘿啊, 黑啊, 妥, 成交,
    (?:以上|这些|这样|这个)?(?:资料|信息|资讯|内容)?(?:都|全部|全都|完全)*是?(?:对|正确|没错|没问题|无误|可以|行|ok)的?,
    就是?(?:这样|这么)[办定]?, 就是?这[个笔单], 就[这酱]吧, 提交, 送出, (?:[帮给替]我|直接|就)(?:申请|办理)?(?:VERB|NOUN)+(?:一下)?, (?:VERB|NOUN)+吧`,
  // "No, that's okay" declines, so these agree only when no "no" stands beside them.
  approval: `${itIs}${good}${forMe}(?: to (?:go|proceed))?, okk, okey, oki, okie, kk?, all right, sweet,
    好[的滴哒嘞勒]?, (?:这样|这个)?(?:很|非常|太|挺|就)(?:好|棒)的?, 不错, 完美`,
  no: `n, no+, nope, nah, naw, no way, negative, wrong, incorrect, no good, cancel(?: it| that| this| ${matter})?, stop, never ?mind, nvm,
    forget (?:about )?(?:it|that), (?:leave|keep) (?:it|${matter}), no need, (?:of course|absolutely|definitely|certainly|please|better) not,
    not (?:really|yet|today|anymore|quite(?: right)?|exactly|correct|right|necessary|needed|interested|that one|this one),
    not (?:(?:right|just|for) )?(?:now|yet|(?:at )?(?:this|the) (?:time|moment|point)|at present),
    ${it}(?:s|re| is| are)? (?:all )?(?:wrong|incorrect|no good),
    ${it}(?:s not| is not| isnt| are not| arent| wont| will not| doesnt| does not)(?: be| look| sound)?(?: quite)? (?:${good}|it|work|do|necessary|needed|what i (?:want(?:ed)?|said|asked for))${forMe},
    ${iDoNot}(?: ${wish}(?: to| you to)?)?(?: (?:${act}|VERB ${matter}|${matter}|${it}|one|do|bother|think so))?(?: yet| anymore| right now| for now| at (?:this|the) (?:time|moment))?,
    (?:id |i would )?(?:rather|prefer) not(?: to)?, (?:i |ive |i have )?changed my mind, (?:i think )?(?:ill|i will) (?:pass(?: on ${it})?|wait|hold off),
    (?:(?:maybe|may be|perhaps|possibly|probably) )?${aWhile}, 👎, ❌,
    否, 不, 不是(?:的|这样|这[个笔单])?, 不太?对, 不正确, [搞弄]?错了, 有误, 不行, 不好, 不可以, 不同意, 免了, (?:还是)?算了, 取消, 下次(?:再说)?, 改天(?:再说)?, 以后再说,
    我?(?:先|暂时|还是|现在)?(?:不(?:要|用|必|需要|想要?)?|别)(?:帮我)?(?:VERB|NOUN)*`,
  declining: `(?:im|i am|were|we are) (?:good|fine|ok|okay|all set), 没关系, 没事`,
  thanks: `(?:many )?(?:thanks+|thank ?(?:you|u))(?: (?:a lot|a bunch|(?:so|very) much|again|kindly))?(?: for (?:(?:your|the|all the|all your) (?:help|info|information)|helping(?: me)?|that))?,
    thx, thnx, thanx, tks, ty, tysm, ta, cheers, much appreciated, (?:i )?appreciate (?:it|that|your help), 3q, 🙏,
    (?:非常|太|十分)?(?:谢+|多谢|感谢|感恩)[你您]?(?:的?帮[忙助])?, 辛苦[你您]?了`,
  // These close a conversation or only acknowledge, so an "ok" beside them agrees to nothing.
  leaving: `(?:good ?)?bye+, (?:see (?:you|ya)|talk to you)(?: later| soon| then)?, good ?night, have a (?:good|great|nice) (?:day|night|one), (?:thats|that is) all, got it, i see,
    understood, noted, 再见, 拜拜, 掰掰, 晚安, 了解, 我?(?:知道|明白|懂)了, 明白, 收到, 先这样, 没事了`,
  filler: `please, pls, plz, oh, ah, um, well, and, then, (?:right )?now, just, actually, sorry, sir, maam, you (?:can|may)(?= go| proceed| VERB| confirm),
    (?:i (?:do )?want|(?:i would|id) like)(?: to)? (?:${act}|${matter}), ${matter}, VERB ${matter},
    啊, 阿, 呀, 啦, 喔, 哦, 噢, 唷, 哟, 啰, 咯, 喽, 哈, 吧, 了, 那就?, 请, 亲, 麻烦[你您]?, 拜托, 不好意思, 抱歉, 我[想要]+(?:申请)?(?:VERB|NOUN)+, 申请`,
});

/**
 * Reads a message that is wholly a yes, a no or thanks, in English or Chinese. Anything more, and any doubt, gives
 * null: "yes but the other order", "yes?", "yes no" and "ok bye" are none of them. Thanks beside a yes or a no is only
 * politeness. `subject` is what the question was about, such as a form's title, which people repeat in their answer.
 *
 * @example readShortReply('好的，謝謝') // 'yes'
 * @example readShortReply('yes, book it', ['Book a table']) // 'yes'
 */
export function readShortReply(message: string, subject: readonly string[] = []): ShortReply | null {
  const said = kindsOf(message, subject);
  if (said.has('no')) return said.has('yes') ? null : 'no';
  const agrees = said.has('yes') || said.has('approval');
  if (agrees && !said.has('leaving') && !said.has('declining')) return 'yes';
  return said.has('thanks') ? 'thanks' : null;
}

/** Also true of "ok, thanks", which is a yes only where something was asked. */
export function isThanks(message: string): boolean {
  return kindsOf(message, []).has('thanks');
}

/** Whether a message has nothing to see in it: only spaces and zero-width characters. */
export function isBlank(message: string): boolean {
  return !/[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(message);
}

function kindsOf(message: string, subject: readonly string[]): ReturnType<typeof kindsIn> {
  if (message.length > longestShortReply) return new Set();
  const text = tidy(message);
  const kinds = kindsIn(markSubject(text, subject));
  // 好不好 asks, and 不太好 or "no good" is never split into a no and an approval.
  return /(.)不\1|不.?[确肯]定/u.test(text) ? new Set() : kinds;
}
