/**
 * The words that requests are made of, in English and Chinese. They are written as `normalise` in read-request.ts
 * leaves a message: in lower case, without apostrophes, and in Simplified characters.
 */

export type RequestKind =
  | 'hint'
  | 'solution'
  | 'replace'
  | 'pause'
  | 'quit'
  | 'topic'
  | 'lesson'
  | 'progress'
  | 'review'
  | 'help'
  | 'resume'
  | 'upset'
  | 'greeting'
  | 'ask'
  | 'namedTopic';

/** A pattern may run over several lines. Each line is one or more alternatives. */
function anyOf(english: string, chinese: string): RegExp {
  const joined = (lines: string): string => lines.trim().replace(/\s*\n\s*/g, '|');
  return new RegExp(`(?<![a-z])(?:${joined(english)})(?![a-z])|${joined(chinese)}`, 'gu');
}

export interface RequestPhrase {
  kind: RequestKind;
  pattern: RegExp;
  /** It says how the learner feels, and gives way to anything that they ask for: "I don't know, skip it". */
  weak?: true;
}

/** Cues are taken out of a message in this order, and the first strong one names the request. */
export const cues: RequestPhrase[] = [
  {
    // Turning help down must not be read as asking for it.
    kind: 'resume',
    weak: true,
    pattern: anyOf(
      `(dont|do not|not|without|never)( want| need| tell(ing)?| giv(e|ing)| show(ing)?)?( me)?( the| an?| any)?( whole| full)? (answer|solution|hints?)
      (dont|do not)( want to)? (skip|stop|quit|pause|give up)`,
      '(不要|别|不用|不想|不需要)(直接)?(告诉我|给我?|看|说|要)?(答案|提示|解答|换题|跳过|暂停|退出|放弃)',
    ),
  },
  {
    kind: 'hint',
    weak: true,
    pattern: anyOf(
      `((dont|do not|didnt)( really| even| quite)? (know|understand|get|remember|follow|see)|no (idea|clue)|not( really| too| so)? sure|unsure|idk|dunno|forg[eo]t(ten)?)( (the|what the) (answer|solution)( is)?| how( to (answer|solve|start|begin|write))?| what to (write|type|say)| where to (start|begin))?
      (havent( got)?|dont have|do not have|not) (a|any|the (faintest|slightest|foggiest)) (clue|idea)
      (cant|cannot|can not|unable to) (do|solve|answer|remember|think|get|(figure|work)( it| this| this one)? out)
      (how|where) (do|should|can|would) (i|you) (even )?(start|begin|answer|solve|do)|(?<!me )how to (start|begin|answer|solve|do)|what (do|should) i (do|write|type)
      what (does|do) (this|that|it|you|the question) mean|makes no sense|doesnt make sense
      what am i (supposed|meant) to (do|write|type)|(whats|what is|what went|what did i do|why is (it|this|that)) wrong( with my (code|answer))?
      (never|havent|have not|didnt) (learn(ed|t)?|seen|studied|done|programmed|coded)|new to (this|python|programming|coding)|(didnt|doesnt|does not|did not) help|^(what|why)$
      stuck|stumped|clueless|(im|am|totally|completely|so) lost|confus(ed|ing)|struggling|beats me|drawing a blank|huh`,
      `(不太?(知道|晓得|清楚|确定|记得)|不知|忘记?了?)(答案|该?(怎么|如何)(做|写|办|答|回答|解|开始|下手)|从(哪里?|何)(开始|下手))?
      [看听搞弄]?不太?(懂|明白|理解)|[看听]?没[看听]?(懂|明白)|不太?会(做|写|答|解)?|[做写想答解算]不(出来?|来|到|起来)
      没有?(思路|头绪|想法|概念|学过)|毫无(思路|头绪)|(思路|头绪|想法)[都也]?没有?|卡住|卡关|一头雾水|无从下手|懵
      (怎么|如何)(做|写|办|答|解|开始|下手)|(什么|啥)意思|哪里?([写做答]?(错|不对)|有问题)|错在?哪里?|为什么(错|不对)|在[问说讲](什么|啥)|^蛤|这是?(啥|什么)(?=[啊呀]?$)|还是(不对|错)`,
    ),
  },
  {
    kind: 'hint',
    pattern: anyOf(
      `(next |another |other |different )?(hints?|clues?|tips?|nudge)|point me in the right direction|get me started`,
      '(下一?个|换一?个|别的|其他)?(提示|线索|提点|指点|思路)',
    ),
  },
  {
    kind: 'solution',
    pattern: anyOf(
      `(?<!^an? )(reveal |worked |right |correct |model |full )*(answer|solution)s?(?! is$)|give up|giving up|surrender
      (show|tell) me how( its done| to (do|solve|write))?|just (tell|show) me(?= *($|[|]))|(solve|do) (it|this) for me
      (walk|talk) me through`,
      '(公布|正确|参考|标准)*(答案(?!是$)|解答|解法)|详解|正解|放弃|投降|直接告诉我(?= *($|[|吧]))',
    ),
  },
  {
    kind: 'topic',
    pattern: anyOf(
      `(change|switch|another|different|other|new|next|list( of)?|(what|which)( other)?)( the| to another)? (topics?|subjects?)|topics
      what (can|could|should) i (learn|study|practi[sc]e)`,
      '(换|别的|其他|哪些|什么|下一?个)(一?个)?(别的|其他)?(主题|单元)|主题列表|(可以|能)[学练]习?(什么|哪些)',
    ),
  },
  {
    kind: 'replace',
    pattern: anyOf(
      `(another|different|other|new|next|easier|simpler|easy)( (one|question|problem|exercise|task)s?)|(change|switch)( the| this)? (one|question|problem|exercise|task)s?
      something (else|easier|simpler|different)|skip|next|swap|replace|move on|(i|ill|will) pass( on)?|pass on|pass(?= this)|easier|another$
      (dont|do not) (like|want( to do)?)(?= (this|that))`,
      '(换|下一|另一|别的|其他)(一?[个道]|一)?(别的|其他|简单|容易)?一?点?的?(题目?|问题)|换一?[个道]|换掉|(?<=[以能])换(?=[吗嘛])|下一[个道]|跳过|略过|换?(简单|容易)(一?[点些]|的)|再[来出]一[道题]|不(想[做写答]|喜欢)(?=这)|(?<=这[一道]?题我?)不想[做写答]',
    ),
  },
  {
    kind: 'replace',
    weak: true,
    pattern: anyOf(
      '(too?|so|very|really) (hard|difficult|tough|tricky|advanced|complicated)|(is|its|thats) (hard|difficult)',
      '(太|好|很|有点|超|真)(困?难|复杂|绕)|难度(太|好|有点)[高大]',
    ),
  },
  {
    kind: 'pause',
    pattern: anyOf(
      `(take|taking|need|have|want|like|time for) an?( short| quick| little)? (break|rest|breather)|pause|stop|brb|(be )?back in (a few|a|[0-9]+)( (min(ute)?s?|hours?|bit|while))?|be( right)? back( later| soon)?
      (hold|hang) on|wait( a (sec|second|minute|moment|bit))?|(just a|give me a|need a) (sec|second|minute|moment)|one (sec|moment)|im (done|finished)
      (gotta|got to|have to|need to|must) (go|leave)(?! on)( (eat|home|to (bed|sleep|class|school|work)))?|(continue|go on|carry on|come back|finish|do)( this| it)? (later|tomorrow)
      (done|enough|all) for (now|today)|(good ?)?bye|good ?night|see you( later| tomorrow)?|tired`,
      `(明天|下次|等一?下|待会儿?|晚点|改天)再?(继续|[来做学练说])|暂停|休息|歇(一?会儿?)?|停一?下|停止|等一?(下|会儿?)|等等|稍等|累
      (今天)?[先就]+到这里?|不想?[学练做]了|先这样|先走|下线|去(吃个?饭|睡觉|上课|洗澡|上?个?(厕所|洗手间))|再见|拜拜|掰掰|晚安`,
    ),
  },
  { kind: 'quit', pattern: anyOf('quit|exit|(end|leave)( the| this) (round|review)', '退出|结束(这一?轮|练习)') },
  {
    kind: 'lesson',
    pattern: anyOf(
      '(?<!(continue|resume) the )lesson|tutorial|explain|explanation|teach me|examples?',
      '课程|教程|教学|讲义|讲解|解释|[说讲]得?清楚|[讲教]一?下|再讲|讲讲|教教?我|举?一?个?(例子|范例|示例)|举例',
    ),
  },
  {
    kind: 'progress',
    pattern: anyOf(
      '(my )?progress|my (score|results)|how am i doing|how many( more| questions)*( are)? (left|to go)|where (was i|were we|am i)',
      '进度|成绩|还[有剩](几|多少)道?题|[做学]到哪里?',
    ),
  },
  { kind: 'review', pattern: anyOf('review|revise|revision|(whats|what is|anything) due', '复习|温习') },
  {
    kind: 'help',
    pattern: anyOf(
      '((what|which) )?commands|what can (i|you) do|how does this work|instructions',
      '(哪些|什么)?(指令|命令)|使用说明|(?<![a-z] ?)怎么[用玩]',
    ),
  },
  { kind: 'hint', weak: true, pattern: anyOf('help( out)?|a hand|assistance', '帮帮?忙?|帮助|求助|救命|救救') },
  {
    kind: 'resume',
    pattern: anyOf(
      `resume|unpause|(go|carry) on|keep going|(lets|please|to|can we|can i|we can) continue|continue please|(continue|resume) the (lesson|round)|^ready$|^back again$|lets (go|start|begin)|(im|am) (back|ready)|ready(?= to )
      (repeat|(what (was|is)|whats|show( me)?|see)) (the |that |this )?question|repeat|(say|ask)( it| that)? again|try( it)? again|let me (try|think)`,
      '继续|接[着著][来做]|回来|准备好|开始|再[说看念]一?[次遍]|重复|题目是什么|再试试?|想想|想一?下',
    ),
  },
  {
    kind: 'upset',
    weak: true,
    pattern: anyOf(
      `ugh|a+r+g+h+|wtf|omg|damn|hate|sucks?|stupid|dumb|idiot|hopeless|annoy(ed|ing)|frustrat(ed|ing)|boring|bored|fed up|sick of
      (bad|terrible|awful|useless|no good|not good) at( python| programming| coding)?|never (gonna |going to )?(get|learn|understand)|this( one| question)? is impossible`,
      '(?<!麻)烦(死|人)?|笨死?|[太好真]菜|气死|崩溃|讨厌|无聊|受不了|心累|挫折|学不会|想哭',
    ),
  },
  {
    kind: 'greeting',
    weak: true,
    pattern: anyOf(
      `h(i|ello|ey|iya)|good (morning|afternoon|evening)|thanks?( you)?|thx|ok(ay)?|got it|i see|makes sense|understood|cool|great|h+m+`,
      '([你您]|老师)好|哈[喽啰]|嗨|早安|早上好|在吗|谢谢|感谢|好的|^好(?=[啊呀吧]?$)|嗯+|知道了|明白了?|懂了|了解|收到',
    ),
  },
];

/** A slip in typing one of these is forgiven, as in "hnit" or "anwser". */
export const oftenMistyped =
  `hint help stuck know dont what skip pause please answer solution question another different
  difficult easier understand confused explain example lesson review really`.split(/\s+/);

/** Words that may stand around a cue. Any other word may be part of an answer. */
export const filler = anyOf(
  `i|im|ive|id|ill|me|we|us|you|u|lets|let|it|its|this|that|thats|the|an?|some|any|ones?|more|another|there|here|what|whats
  am|is|are|be|do|does|have|has|got|get|can|could|would|will|may|should|shall|want|wanna|need|like|give|gimme|show|tell|see|try|use|go|move|make|ask|know|mind
  to|for|with|on|of|at|about|and|but|so|then|now|again|all|just|really|still|totally|completely|honestly|quite|very|kinda|bit|little|way|instead|first|today|yet
  small|tiny|quick|bigger|better|stronger|second|question|problem|exercise|task|how|while|lot|much
  these|those|anything|something|thing|things|stuff|rather|prefer|possible|possibly|kindly|actually|literally|seriously|absolutely|already|anymore|even|before|ever
  was|been|having|getting|feel|feeling|look|take|put|provide|offer|send|share|think|hope|wish|as|if|from|up|out|over|extra|further|slightly|questions|time
  please|pls|plz|sorry|oh|ah|um+|uh+|well|lol|tbh|rn|btw|man|dude|bro|alright|fine|teacher|tutor|sir`,
  `可不可以|能不能|有没有|是什么|是啥|老师|麻烦|拜托|不好意思|抱歉|对不起|告诉|知道|可以|能否|需要|真的|实在|完全|还是|根本|直接|一下|一点|一些|一会儿?|题目|问题|现在|今天|到底|已经
  比较|稍微|好像|有点|非常|特别|其实|确实|暂时|马上|赶快|然后|但是|不过|所以|算了|还有|这里|提供|希望|需不需要|一个|的话|行不行|好不好|一直|怎么都
  [我你您们请给想要能来再先看有这那个道题点些一的了吗嘛呢吧啊呀啦哦喔噢唉哎呃欸耶也都就还太真得该求多小次遍下出儿是对好把帮让跟和说问做很挺又却哇咧嘞哈捏呗嘿啰咯]`,
);

/** With these, a word that could be an answer is one: "maybe skip?". They do no harm to "maybe a hint?". */
export const hedges = anyOf('maybe|perhaps|probably|i (think|guess)', '可能|也许|大概|应该|我觉得|我猜');

/** The learner speaks of themselves or of the lesson, and so not of what some code does. */
export const personal = anyOf('i|im|ill|id|me|we|us|lets|you|please|pls|plz|question', '[我请题吧]|一下|老师');

/** Cues that are also Python names, say what code does, or are often printed. The open question decides. */
export const ambiguous = anyOf(
  'skip|next|stop|quit|exit|help|replace|swap|pause|wait|repeat|go on|carry on|keep going|move on|try|hello|hi|ok',
  '跳过|略过|继续|下一个|退出|停止|暂停|重复|不会|你好|崩溃',
);

/** An opening that describes code or proposes an answer: "it will skip this one", "is it the next one?". */
export const describing =
  /^((it|this|that) (will|would|can|should|does|just)|is (it|this|that) (?!ok|too|possible))|^[会是](?!不)|^是不是/;

/** The shapes of a question about Python, each matched against one clause. */
export const questionShapes = [
  /^(whats|what (is|are|does|do|happens|did))\b(?! (\w+ed|it does)\b.* is )/,
  /^(why|how|when|where) (is|are|do|does|did|can|cant|should|would|wont|isnt|doesnt|dont|come)\b|^how to\b/,
  /^((can|could|would|will) (you|u) )?(please )?(explain|tell me (about|what|how|why)|teach me|remind me|show me how)\b/,
  /^(i )?(still )?((dont|do not) (really )?(understand|get|know (what|how|why))|forg[eo]t (what|how))\b/,
  /^(im |i am )?(still )?(confused|not sure|unsure) (about|by|what|how)\b(?!.* (is|its) .)|^(i need |can you )?help (me )?with\b/,
  /^(请问|老师|那|我想问|我?不太?(知道|懂|明白))* ?(什么是|啥是|什么叫|啥叫|为什么|为啥|[该要]?(怎么|怎样|如何))/,
  /^(请|能|可以|能不能|可不可以|你|给我|帮我)*(解释|讲讲|讲一下|讲解|介绍|教我)|^我?还?是?(不太?|[看搞]不)(懂|明白|理解)/,
  /(是(什么|啥)(意思|东西)?|(什么|啥)意思|是?[做干](什么|嘛|啥)用?的|有(什么|啥|何)(用|作用|区别|差别|不同)|[区差]别在哪里?|(怎么|如何)(使?用|写|做|算))[呢啊呀]?$/,
];

/** The opening of a wish for another topic, which goes on with the topic's name. */
export const topicWish =
  /^(i (want|would like) to|id like to|can (we|i)|lets) (learn|study|practi[sc]e|(switch|change) to) |^我[想要](改|换)?(学|练|复习)/;

/** In a question, these bring in an answer: "I don't know how to put it but it repeats". */
export const proposing = anyOf(
  'but|maybe|perhaps|probably|i (think|guess)|because|(?<!(why|how|what) )is it',
  '但是?|不过|可能|也许|大概|应该是|我觉得|我猜|因为|是不是|就是',
);
