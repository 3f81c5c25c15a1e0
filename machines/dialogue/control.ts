import { fold, markSubject, phraseReader, tidy } from '../phrases.js';
import { isThanks, readShortReply } from '../yes-no.js';

/** A request about the conversation itself. Where a message makes several, the first in this list counts. */
const controls = ['person', 'restart', 'cancel', 'repeat', 'skip', 'help', 'goodbye', 'thanks', 'greeting'] as const;
export type Control = (typeof controls)[number];

const longestControl = 160;
const longestSearched = 2000;

const matter =
  '(?:(?:the|this|that|my|our|a) )?(?:whole )?(?:VERB|NOUN|form|request|thing|process)(?: ?(?:VERB|NOUN|request))*';
const it = `(?:it all|it|that|this|everything|all (?:of )?(?:it|that|this)|${matter})`;
const staff =
  '(?:(?:an?|the|your|some) )?(?:(?:real|live|actual|human|customer (?:service|support|care)) )*(?:human(?: being)?s?|person|people|agents?|operator|representative|rep|manager|supervisor|staff(?: member)?|member of staff|employee|advis[eo]r|some ?(?:one|body)(?: real| else)?|customer (?:service|support|care)|support(?: team)?)';
const chineseStaff =
  '(?:(?:人工|真人)(?:客服|服务)?|客服(?:人员)?|专人|专员|店员|店长|经理|主管|工作人员|服务人员|活人)';

const kindsIn = phraseReader<Control | 'filler'>({
  person: `(?!some|people)${staff}, live chat, (?:找|要|叫|有没有|有)?${chineseStaff}(?:在吗|在哪里?)?, 找人, 叫人来,
    不[想要][跟和]机器人(?:说话|讲话|聊天?)`,
  restart: `(?:start|begin) (?:it |this |all )?(?:over(?: again)?|again|afresh|from (?:scratch|the (?:start|beginning|top))), (?:restart|reset|redo)(?: ${it})?,
    (?:go )?back to the (?:start|beginning), from the top, (?:重新|从头)(?:再?来过?|开始|填写?|输入|VERB)(?:一[次遍])?, (?:全部)?重[来填置](?:一[次遍])?`,
  cancel: `(?:cancel|stop|abort|drop|scrap)(?: ${it})?, quit, exit, never ?mind(?: ${it})?, nvm, forget (?:about )?${it}, leave it, dont bother, no longer needed, (?:i )?give up,
    (?:i |ive |i have )?changed my mind, (?:i )?(?:dont|do not|no longer) (?:want|need) (?:to (?:continue|go on|do this|VERB(?: ${it})?)|${matter})(?: any ?more| after all)?,
    (?:i )?(?:dont|do not) (?:want|need) (?:it|this|to) (?:any ?more|after all),
    算了, 取消(?:这个|这次)?(?:VERB|NOUN)*, 退出, 停止?, 放弃, 先?不(?:想|要|用)?(?:(?:VERB|NOUN)+|[弄办填搞])了?, 不要了, 当我没说`,
  repeat: `(?:repeat|say)(?: that| it| the question| yourself)?(?: again| one more time), repeat(?: that| it| the question| yourself)?, come again, pardon(?: me)?, huh, eh, what, (?:sorry|excuse me) ?\\?,
    what (?:did|do) you (?:just )?(?:ask|say|mean|need)(?: me)?(?: again)?, what (?:was|is) (?:that|the question|your question)(?: again)?, what (?:were|are) you asking, where were we,
    (?:i )?(?:dont|do not|didnt|did not) (?:understand|get|catch|follow)(?: that| it| you| the question)?,
    再[说问讲]一[次遍下], 重复(?:一[次遍下])?, 你?(?:刚刚|刚才|刚)?在?[说问](?:我|的是|了)?(?:什么|啥)(?:来着)?, 什么(?:意思)?, 啥(?:意思)?, 蛤, [啊嗯] ?\\?, 我?(?:没|[听看]不)[听看]?(?:懂|清楚?|明白), 我?不(?:懂|明白), [说问]到哪里?`,
  skip: `skip(?: it| that| this)?(?: one| question)?, pass, next(?: question)?, none, nothing(?: else| special| in particular| to add)?, n/?a, not applicable, no (?:preferences?|special requests?),
    (?:i )?(?:dont|do not) (?:mind|care|have (?:one|any|a preference)), (?:i )?have (?:none|no preference), (?:it )?(?:doesnt|does not) matter, (?:any(?:thing|where| one)?|either(?: one| way)?|whatever|whichever)(?: is (?:fine|ok|okay|good)| works| will do)?,
    up to you, leave (?:it|that) (?:blank|empty), (?:id |i would |i )?(?:rather|prefer) not (?:to )?say,
    跳过(?:这[个题])?, 略过, 下一[个题], 都(?:可以?|行|好), 随便, 随意, 无所谓, 没差, 无, 没有?(?:特别的?|特殊|其他)?(?:要求|需求|偏好|备注)?, 不[填想][说]?`,
  help: `help(?: me)?, (?:i )?need (?:some )?help, menu, options, what (?:else )?(?:can|do) you (?:do|help(?: me)? with)(?: for me)?, what can i (?:do|ask|say)(?: you| here)?, how (?:does (?:this|it) work|can you help(?: me)?), what are (?:my|the) options, (?:who|what) are you,
    帮助, 帮帮我, 帮忙, 求助, [选菜]单(?=$)(?<!菜单), 你?(?:能|可以|会)(?:帮我)?[做干]?些?(?:什么|啥), 你?有(?:什么|哪些)功能, 怎么(?:用|使用), 你是谁`,
  goodbye: `(?:good ?)?bye+, (?:see (?:you|ya)|talk to you)(?: later| soon| then)?, cya, good ?night, have a (?:good|great|nice) (?:day|night|evening|one), take care, (?:thats|that is|that will be|thatll be) all(?: for (?:now|today))?, (?:im|i am) done,
    再见, 拜+, 掰+, 晚安, 88+, 先这样, 没事了, 没有?(?:其他|别的)(?:问题|事)了?`,
  thanks: `(?:many )?(?:thanks+|thank ?(?:you|u))(?: a lot| so much| very much| anyway)?(?: for (?:your|the) help)?, thx, ty, cheers, (?:非常)?(?:谢+|多谢|感谢)[你您]?`,
  greeting: `(?:hi+|hello+|hey+|hiya|howdy|greetings|yo)(?: there| again)?, (?:good )?(?:morning|afternoon|evening)(?<=good \\w+), good day, how are you(?: doing| today)?, (?:is )?any(?:one|body) (?:there|here), are you there, 👋,
    [你您]好, 哈[啰喽罗], 嗨, 喂, 早安, 午安, (?:早上|上午|中午|下午|晚上)好, 在吗, 在不在, 有人在?吗`,
  filler: `\\?, please, pls, plz, oh, ah, um, hmm, ugh, argh, ok, okay, alright, fine, great, yes, yeah, no, nah, well, and, so, then, now, just, actually, sorry, wait, hold on, damn(?: it)?, ffs, omg, seriously, come on,
    for (?:gods|goodness) sake, you know what, on second thoughts?, this is (?:useless|ridiculous|annoying|not working|taking too long), (?:can|could|would|will) (?:you|we|i), lets, let me, (?:i (?:want|need)|(?:i would|id) like)(?: to)?, i wanna, i said,
    好的?, 嗯, 啊, 呀, 啦, 喔, 哦, 唉, 哎, 吧, 了, 吗, 呢, 那就?, 请问?, 亲, 麻烦[你您]?, 拜托, 不好意思, 抱歉, 对不起, 还是, 不用, 我们?[想要]*, 可以, 能不能, 帮我, 烦死了, 太麻烦了, 等等`,
});

const asksForPerson = new RegExp(
  `\\b(?:(?:talk|speak|chat)(?:ing)? (?:to|with)|(?:connect|transfer|put|pass|hand)(?: me| us)?(?: through| over)? (?:to|with)|escalate (?:this )?to) ${staff}\\b(?! (?:in|at|about) (?:my|our) (?:party|group|office))` +
    `|\\b(?:get|give) me (?!some|people|support)${staff}\\b|\\b(?:want|need|like|is there) (?:an? )?(?:(?:real|live|actual) (?:person|human|agent)|human|operator|agent)\\b(?! [a-z]+(?<!please|now|to|here|there|agent|being|help|i|not)\\b)` +
    `|(?:转接?到?给?|找|叫|接|换|联[系络]|呼叫)一?[个位下]?(?:你们的?)?${chineseStaff}|(?:要|请)(?:人工(?![湖费智])|真人|专人)|人工(?:客服|服务)(?!.*(?:时间|几点|电话))|真人客服|[跟和与](?:${chineseStaff}|人)(?:说|讲|聊|谈|沟通|对话)`,
  'u',
);
/** "I don't want to talk to a person", and "I need to talk to my manager first". */
const declinesPerson =
  /\b(?:dont|do not|no need to|without|rather not)(?: (?:want|need|have|to))* $|(?:不要|不用|不想|不需要|别)(?:帮我)?$/;

/**
 * Reads a message that, politeness and exasperation aside, is wholly a request about the conversation. Only a request
 * for a person may sit inside a longer message. `subject` is what is being filled in: with `['Book a table']`, "forget
 * the booking" cancels, while "cancel my order" is about something else.
 */
export function readControl(message: string, subject: readonly string[] = []): Control | null {
  const text = tidy(message.slice(0, longestSearched));
  const request = asksForPerson.exec(text);
  if (request && !declinesPerson.test(text.slice(0, request.index))) return 'person';
  if (message.length > longestControl) return null;
  if (/^\?[ ?]*$/.test(text)) return 'repeat';
  const said = kindsIn(markSubject(text, subject));
  const control = controls.find((kind) => said.has(kind)) ?? (isThanks(message) ? 'thanks' : null);
  // "No thanks" declines, and is no thanks.
  return control === 'thanks' && readShortReply(message) === 'no' ? null : control;
}

const leavesQueue =
  /^(?:ok |oh |actually )?(?:never ?mind|forget it|算了)|\b(?:leave|exit|(?:take|get) me (?:out of|off)) the (?:queue|line)\b|\b(?:stop waiting|(?:dont|do not) want to wait|(?:dont|do not|no longer) (?:need|want) (?:a person|a human|an agent))(?: any ?(?:more|longer))?(?: now| please| thanks)?$|不[想用要]?(?:再?等|排队?|转?人工|转?真人)(?:客服)?了|[取退离][消出开](?:排队|等[候待])/;

/** Whether a customer who is waiting for a person gives that up. */
export function stopsWaiting(message: string): boolean {
  return readControl(message) === 'cancel' || (message.length <= longestControl && leavesQueue.test(tidy(message)));
}

const opening =
  '(?:^|[.,;!?] ?)(?:(?:and|but|so|also|oh|ok|okay|wait|hi|hello|hey|sorry|btw|by the way|first|actually|um) )*';
const englishQuestion = new RegExp(
  `${opening}(?:(?:what|how)(?! about| if)(?:'?s|'re)? [a-z]|(?:when|where|which|who|whose|why(?! not))(?:'?s)? [a-z]` +
    `|(?!(?:have|do) (?:it|the|this|that|my|an?)\\b[^?]*$)(?:is|are|was|were|do|does|did|can|could|will|would|should|may|have|has|am)(?:n'?t)? (?:you|u|i|we|there|they|it(?= [a-z]+ [a-z]|.*\\?)|the|this(?=.*\\?| [a-z]+ [a-z])|that(?=.*\\?| [a-z]+ [a-z])|your|my|an?(?=.*\\?))\\b` +
    `|(?:is|are|does) [a-z]+ [a-z]+|can [a-z]+s [a-z]+|any [a-z ]+\\?|(?:tell me|i (?:want|need|would like) to know|i'd like to know|i wonder|i was wondering) [a-z])`,
);
const chineseQuestion =
  /[^\s\p{P}]{2}(?:吗|么(?<![那这怎什多]么))|什么|啥|怎[么样]|如何|为何|哪(?!个?[都也])|多[少久远大]|几[点号天位个时折楼]|是否|能否|可否|有没有|(\p{Script=Han})不\1|请问./u;

/** Whether a message is worded as a question, with or without its mark. A mark alone does not make one: "7pm?" offers a value. */
export function isQuestion(message: string): boolean {
  const text = fold(message.slice(0, longestSearched)).trim();
  return (
    englishQuestion.test(text) ||
    chineseQuestion.test(text.replace(/(?:什么|哪[天里个]|几点)(?:时[候间])?[都也]|没什么/g, ''))
  );
}
