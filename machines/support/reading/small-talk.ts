import { readControl } from '../../dialogue/control.js';
import { isThanks, readShortReply } from '../../yes-no.js';
import { anyOf, plainText } from './plain-text.js';

export type SmallTalk = 'greeting' | 'thanks' | 'goodbye' | 'acknowledgement' | 'chat';

const longestSmallTalk = 120;

const acknowledgement = anyOf(
  '^(?:got it|i see|understood|noted|oh+|ah+|ohk|(?:ok|okay),? (?:got it|then|noted))\\W*$',
  '^(?:好的?,? ?)?(?:我?(?:知道|明白|懂)了|了解|明白|收到|哦+|喔+)\\W*$',
);
/** To a question these would be a yes or a no. With none open, they say that the last answer did not help. */
const objection = anyOf(
  '^why|work(?:s|ing|ed)?(?<=(?:not|nt) \\w+)|wrong|incorrect|not (?:right|correct|good|it)',
  '不[对行]|错了',
);
const chat = anyOf(
  '^(?:hi+e?|he+l+o+|hlo+|hey+|good (?:morning|afternoon|evening|day))(?:\\W+(?:sir|madam|mam|team|all|everyone|guys|bot|dear|friend))*\\W*$',
  '^(?:(?:hello|hey|hi)\\W+)?(?:(?:are |r )?(?:you|u) (?:still )?(?:there|here)|(?:is )?any(?:one|body)(?: (?:still )?(?:there|here|home))?|still there|hmm+)\\W*$',
  '^(?:你?还在[吗不么]|有人[吗么]|人呢|有没有人)\\W?$',
  'lol|lmao|(?:ha|he){2,}h?|jokes?|riddle|funny|weather|(?:nice|lovely|beautiful|rainy|sunny) day|raining|bored|merry christmas|happy (?:new year|holidays|birthday)|meaning of life|football|the (?:match|game) last night|movies?|songs?|your weekend|feeling (?:great|good|down|sad|lonely)',
  'how(?:s| is| are| r| was| have) (?:you|u|it going|things|life|your day)|whats up|wassup|sup|(?:nice|good|pleased) to (?:meet|see|talk to) you|(?:im|i am) (?:fine|good|great|well)',
  '(?:who|what|how old|where) (?:are|r) (?:you|u)(?: from)?\\W*$|who (?:made|built|created|won)|your (?:name|age|favou?rite|hobb(?:y|ies))|what (?:time|day) is it|tell me (?:about yourself|a story|something)',
  '(?:are|r) (?:you|u) (?:an? )?(?:real|robot|bot|machine|computer|ai|chatgpt|alive|human|person|man|woman|married|happy|sad|ok|smart|sentient)',
  '(?:do|can|did) (?:you|u) (?:ever )?(?:like|love|hate|dream|feel|sleep|eat|sing|dance|believe|play|watch|read|have (?:feelings|friends|a (?:name|family|pet)))',
  '(?:youre|you are|ur) (?:so |very |really |the )?(?:great|awesome|cool|nice|kind|smart|clever|helpful|sweet|cute|best|amazing)|i (?:love|like) you|good (?:bot|job)|well done',
  '哈哈|呵呵|嘿嘿|嘻嘻|笑话|天气|无聊|吃饭了|吃了[吗没]|吃饱|快乐|最近(?:好吗|怎么样|如何)|你好吗|很高兴|现在几点|星期几',
  '你(?:是谁|叫什么|的名字|几岁|多大|是不?是?(?:机器人|真人|人|ai)|喜欢|爱|会(?:唱|跳|做梦|说)|[真好很](?:棒|厉害|聪明|可爱)|在[干做]|今天)|我(?:爱|喜欢)你',
  '^你(?:是|觉得|害?怕|相信|[读看听]过|睡|累|有(?:感情|朋友|爱好))|唱首?歌|讲个?故事|聊聊?天|球赛|电影|心情',
);
/** A message that touches the shop's business is a request, however chatty. */
const business = anyOf(
  'orders?|refund|return|deliver\\w*|ship\\w*|parcel|pay\\w*|price|buy|sell|product|stock|account|card|recommend|for (?:\\w+ )?weather|(?:a|this|some|what a) joke of|is a joke',
  '订单|退|货|快递|买|卖|价|付|商品|推荐|适合',
);

/** Reads a message that asks the shop for nothing. */
export function readSmallTalk(message: string): SmallTalk | undefined {
  if (message.length > longestSmallTalk) return undefined;
  const control = readControl(message);
  if (control === 'greeting' || control === 'thanks' || control === 'goodbye') return control;
  if (isThanks(message)) return 'thanks';
  const text = plainText(message);
  if ((readShortReply(message) && !objection.test(text)) || acknowledgement.test(text)) return 'acknowledgement';
  const isOnlyEmoji = /^[\p{Emoji_Presentation}❤☺\s]+$/u.test(text) && !/[😡😠🤬👎❓💢😤]/u.test(text);
  return isOnlyEmoji || (chat.test(text) && !business.test(text)) ? 'chat' : undefined;
}
