import { markSubject, phraseReader, tidy } from './phrases.js';

/** What a message says when it says nothing else. */
export type ShortReply = 'yes' | 'no' | 'thanks';

const longestShortReply = 160;

const details = '(?:details?|info|information|plan|summary|arrangements?|NOUN)';
const it = `(?:(?:all (?:of )?)?(?:that|this|it|those|these|they|the ${details})(?: ${details}| one| all)?|everything|every detail|all)`;
const very = `(?:(?:${words(`all very really just quite so totally absolutely exactly perfectly completely entirely definitely certainly
  indeed pretty much more now also 100%`)}) )*`;
const right = '(?:right|cor+ect|accurate|true|confirmed|spot on)';
const good = `(?:${right}|in order|${words(`good great fine perfect prefect excellent wonderful fantastic awe?some amazing lovely brilliant superb?
  terrific splendid marvell?ous fabulous ideal nice cool ok okay alright exact acceptable agreeable satisfactory suitable convenient
  comfortable helpful approved`)})`;
/** No verb comes first, since "is that right" is a question even without its mark. */
const itIs = `(?:(?:${it}(?:s|ll|d|re)?(?: ${very}(?:is|are|was|would|will|should|does|do))? )?${very}(?:(?:be|sounds?|looks?|seems?)(?: to be| like| about)? )?${very})`;
const forMe = '(?: enough)?(?: (?:for|to|with|by) (?:me|us))?(?: too| as well)?';
const works = `(?:works|suits|fits|(?<= )(?:work|working|suit|fit))(?: me| us| out| my (?:needs|schedule|plans?))?(?: ${very}(?:${good}|well|better|best|perfectly|nicely))?`;
/** After a plain yes the grammar may slip, as in "yes that's sounds good it is", while the words stay harmless. */
const harmless = words('that thats this it its is are was be will would all everything very sounds? looks? like');

const matter = '(?:(?:the|a|an|my|our|this|that|any) )?(?:VERB|NOUN)(?: ?(?:VERB|NOUN|request))*';
const carryOut = '(?:do|confirm|submit|send|finali[sz]e|complete|process|schedule|try)';
const act = `(?:(?:${carryOut}|make|open|place|set up|get) ${matter}|(?:${carryOut}|VERB) ${it}|set (?:it|that) up|VERB (?:me|us)(?: in)?|VERB (?:the|this|that|my|our) (?:NOUN|order))(?: for (?:me|us))?`;
const iDoNot = '(?:(?:i|we) )?(?:really )?(?:dont|do not|didnt|did not|wont|will not|would not|wouldnt|(?:im|am) not)';
const wish = '(?:want(?:ing)?|need|wish|like|care|interested(?: in)?|ready)';
const aWhile =
  '(?:later(?: on)?|(?:some ?)?(?:an)?other (?:time|day)|next time|in a (?:bit|while)|at a later (?:time|date))';

function words(list: string): string {
  return list.split(/\s+/).join('|');
}

/** Each phrase is written as `tidy` leaves it: no apostrophe, no letter thrice, Simplified Chinese. */
const kindsIn = phraseReader({
  yes: `y, ye+s*, yea+h*, yeh, yep+, yup+, ya+h?, yas, aye, yessir, uh huh, sure(?: thing| is| does)?, for sure, surely, of course, absolutely,
    definitely, certainly, indeed, exactly, precisely, affirmative, bingo, (?:good )?deal, you bet, why not, right on, roger(?: that)?, by all means,
    (?:i am|im) sure, i do, i would, no problems?, no changes?(?: needed)?, couldnt be better, 👍, 👌, ✅, ✔, 🆗,
    (?:yes|yeah|yep|yup|sure)(?! (?:is|are|was|will|would) (?:that|this|it|the|every))(?: (?:${harmless}))+ (?:${good}|${works})${forMe},

    (?:i (?:can |do )?)?(?:confirm|agree|approve|accept)(?: (?:to |with |of )?${it})?, agreed,
    (?:proceed|continue|go (?:right )?ahead|go|move (?:forward|ahead))(?: further)?(?: with (?:${it}|${matter}))?, go on, carry on, go for it,
    lets (?:go(?: with ${it})?|do ${it}), please do(?! not), please VERB(?! (?:it|that|this|me|us|the|my|our)\\b), do so, make it (?:so|happen), lock it in, give ${it} a (?:try|go|shot), ${act},
    (?:ill|i will) take (?:it|that), (?:i would|id) (?:like|love|appreciate) (?:that|it|to(?: (?:proceed|confirm|go ahead))?), i (?:do )?(?:like|love|want|need) (?:that|it),
    (?:i am|im|we are|were) ${very}(?:${good}|happy|satisfied|pleased) with ${it},

    ${itIs}${right}${forMe}(?: to (?:go|proceed))?, ${itIs}(?:${works}|(?<=(?:ll|will|would|should) )do(?: nicely| fine| the trick)?)${forMe},
    ${itIs}(?:an?|the) ${very}(?:${good} (?:${details}|time|date|idea|choice|option|fit)|(?:${good} )?(?:plan|deal|one|go|yes|winner|ticket))(?: i (?:want(?:ed)?|need|meant))?${forMe},
    (?!what|how|as)${itIs}(?:what|how|as) (?:i|we)(?: would|d|m|re| am| are| was| were)?(?: really)? (?:want(?:ed)?|need(?:ed)?|like|said|meant|asked(?: for)?|requested|expected|had in mind|(?:looking|hoping) for)(?: it)?,
    that one, (?:thats|that is|this is|that(?:d| would) be) ${very}it, (?:it|that) (?:sure )?(?:is|does|would|will),
    (?:youre|you are) ${very}${right}, right you are, you(?:ve| have)? (?:got|nailed) (?:it|that)(?: all)?,
    (?:you(?:ve| have| had)?(?: got| heard| understood)?|got)(?: ${it}| me)? ${very}(?:right|correct(?:ly)?|perfect(?:ly)?),

    是的?, 对的?, 行, 可, 可以的?, 嗯, 恩, 我?要的?, 需要, 没有?错, 没有?问题, 没毛病, 我?确[认定](?:无误)?, 我?同意, 当然, 继续, 开始, 来吧, 嘿啊, 黑啊, 妥, 成交,
    (?:以上|这些|这样|这个)?(?:资料|信息|资讯|内容)?(?:都|全部|全都|完全)*是?(?:对|正确|没错|没问题|无误|可以|行|ok)的?,
    (?:就是?|是)(?:这样|这么)[办定]?, 就[按照]这[个样]来?, 就是?这[个笔单], 就[这酱]吧, (?:帮我)?(?:提交|送出),
    (?:[帮给替]我|直接|就|请)(?:申请|办理)?(?:VERB|NOUN)+(?:一下|这?[笔个]?订单)?, (?:VERB|NOUN)+吧`,
  // "No, that's okay" declines, so these agree only when no "no" stands beside them.
  approval: `(?=${it})${itIs}(?:better|best), ${itIs}${good}${forMe}(?: to (?:go|proceed))?, okk, okey(?: dokey)?, oki, okie, kk?, all right, alrighty, sweet,
    好[的滴哒嘞勒]?, (?:这样|这个)?(?:很|非常|太|挺|就)(?:好|棒)的?, 不错, 完美`,
  no: `n, no+, nope, nah, naw, no way, negative, wrong, incorrect, no good, stop, never ?mind, nvm, no need, 👎, ❌,
    cancel(?: it| that| this| ${matter})?, forget (?:about )?(?:it|that), (?:leave|keep) (?:it|${matter}),
    (?:of course|absolutely|definitely|certainly|please|better) not, (?:id |i would )?(?:rather|prefer) not(?: to)?, (?:i |ive |i have )?changed my mind,
    not (?:really|yet|today|anymore|quite(?: right)?|exactly|correct|right|necessary|required|needed|interested|that one|this one),
    ${it}(?:s|re| is| are)? (?:all )?(?:wrong|incorrect|no good),
    ${it}(?:s not| is not| isnt| are not| arent| wont| will not| doesnt| does not)(?: be| look| sound)?(?: quite)? (?:${good}|it|work|do|necessary|needed|what i (?:want(?:ed)?|said|asked for))${forMe},
    ${iDoNot}(?: ${wish}(?: to| you to| for)?)?(?: (?:${act}|VERB ${matter}|${matter}|${it}|one|any(?:thing)?|do|bother|think so))?(?: yet| anymore)?,

    not (?:(?:right|just|quite|for) )?(?:now|yet|(?:at )?(?:this|the) (?:time|moment|point)|at present),
    (?:i think )?(?:ill|i will) (?:pass(?: on ${it})?|wait|hold off), put ${it} on hold, hold off(?: on ${it})?,
    (?:(?:maybe|may be|perhaps|possibly|probably|(?:ill|i will|i may|i might) (?:do|ask|decide|VERB)(?: ${it})?) )?${aWhile},

    否, 不, 不是(?:的|这样|这[个笔单])?, 不太?对, 不正确, [搞弄]?错了, 有误, 不行, 不好, 不可以, 不同意, 免了, (?:还是)?算了, 取消, 下次(?:再说)?, 改天(?:再说)?, 以后再说,
    我?(?:先|暂时|还是|现在)?(?:不(?:要|用|必|需要|想要?)?|别)(?:帮我)?(?:VERB|NOUN)*`,
  // These are made of words for yes, and mean "no need", "but", "by the way", "oh really", "I suppose" or "as if".
  hesitation: `(?:im|i am|were|we are) (?:good|fine|ok|okay|all set), ^(?:oh )?(?:yea+h*|ya+h?) right$, 没关系, 没事, 可是, ^[对好]了$, ^是[哦喔]$, (?:是|对|可以)吧, 需?要确认`,
  thanks: `(?:many )?(?:thanks+|thank ?(?:you|u))(?: (?:a lot|a bunch|(?:so|very) much|again|kindly))?(?: for (?:(?:your|the|all the|all your) (?:help|assistance|info|information)|helping(?: me)?|confirming|that))?,
    thx, thnx, thanx, tks, ty, tysm, ta, cheers, much appreciated, (?:i )?appreciate (?:it|that|your help), 3q, 🙏,
    (?:非常|太|十分)?(?:谢+|多谢|感谢|感恩)[你您]?(?:的?帮[忙助])?, 辛苦[你您]?了`,
  // These close a conversation or only acknowledge, so an "ok" beside them agrees to nothing.
  leaving: `(?:good ?)?bye+, (?:see (?:you|ya)|talk to you)(?: later| soon| then)?, good ?night, have a (?:good|great|nice) (?:day|night|one),
    (?:thats|that is) all, got it, i see, understood, noted, 再见, 拜拜, 掰掰, 晚安, 了解, 我?(?:知道|明白|懂)了, 明白, 收到, 先这样, 没事了`,
  // The wish said once more adds nothing beside a yes, and by itself it answers nothing.
  filler: `please, pls, plz, kindly, oh, ah, um, wow, well, and, then, (?:right |for )?now, at (?:this|the) (?:time|moment), just, actually, sorry, sir, maam,
    (?:very|so) much, well done, (?:good|great|nice) (?:job|work), (?:i )?cant wait, (?:im |i am |i )?look(?:ing)? forward to it,
    (?:you can|you may|lets)(?= go| proceed| VERB| confirm| make| do),
    (?:i (?:do )?want|(?:i would|id) like)(?: to)? (?:${act}|VERB ${matter}|${matter}), ${matter}, VERB ${matter},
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
  if (agrees && !said.has('leaving') && !said.has('hesitation')) return 'yes';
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
  // 好不好 asks and 不確定 doubts, though each is made of known words.
  return /(.)不\1|不.?[确肯]定/u.test(text) ? new Set() : kinds;
}
