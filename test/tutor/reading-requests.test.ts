import { expect, test } from 'vitest';
import { readRequest } from '../../machines/tutor/read-request.js';

const lines = (text) => text.split(/\s*(?:\n|;;)\s*/).filter(Boolean);

// Model-written.
const requests = {
  hint: `hint ;; Hint please! ;; can I have a hint? ;; could you give me another clue ;; next hint ;; maybe a small hint?
    I don't know ;; i dont know the answer ;; I don’t know how to do this ;; idk ;; no idea, sorry ;; I have no clue
    I'm stuck :( ;; not sure ;; help ;; help me please ;; I don't understand the question ;; where do I start?
    I can't figure it out ;; too hard, a hint please ;; give me a hint but don't tell me the answer ;; yes, a hint
    helppp ;; what did I do wrong? ;; that didn't help ;; I've never learned this ;; 我哪裡寫錯了？
    给点提示 ;; 給點提示 ;; 可以給我一個提示嗎？ ;; 我不会 ;; 我不會做這題 ;; 不知道 ;; 不知道怎麼寫 ;; 看不懂题目 ;; 没思路 ;; 卡住了😭
    老師，幫幫我 ;; 这题怎么做 ;; 有沒有提示 ;; 給我hint ;; 我真的想不出来
    hnit ;; i dont undrestand ;; ??? ;; no idea tbh ;; 這題在問什麼 ;; 咋写啊 ;; 错哪了 ;; 提示一下呗 ;; ugh I'm stuck
    i realy dont know ;; 这啥啊 ;; 还是不对 咋办`,
  solution: `show me the answer ;; what's the answer? ;; Can I see the solution ;; I give up ;; just tell me
    I don't know, tell me the answer ;; show me how to do it ;; 告诉我答案 ;; 把答案告訴我 ;; 答案是什麼？ ;; 我想看解答 ;; 我放棄 ;; 不会，直接给我答案吧
    whats the anwser ;; show soluton ;; fine I give up`,
  replace: `skip ;; skip this one ;; next question ;; can I have another question? ;; give me an easier one ;; too hard
    This is too difficult for me ;; I don't know, next one please ;; I'll pass on this one ;; something else ;; got anything easier? ;; pass this question ;; 有沒有比較簡單的 ;; make it easier ;; 我不想做這題
    换一题 ;; 換一題吧 ;; 下一题 ;; 跳過這題 ;; 太难了 ;; 這題好難 ;; 有没有简单一点的 ;; 可以換個題目嗎
    a diffrent one ;; to hard ;; I don't like this question ;; 这题不想做 ;; this is stupid, skip it ;; 這題好難可以換嗎 ;; 算了 下一题 ;; 可不可以換簡單的`,
  pause: `pause ;; I need a break ;; let's stop for now ;; can we take a break? ;; brb ;; I have to go ;; bye
    let's continue tomorrow ;; 暂停 ;; 我想休息一下 ;; 等一下 ;; 明天再繼續 ;; 今天先到这里 ;; I need to go eat ;; 等会儿 ;; 我去上个厕所 ;; be back in 10`,
  resume: `let's continue ;; go on ;; I'm back ;; I'm ready ;; continue the lesson ;; what was the question? ;; repeat the question please
    don't tell me the answer ;; let me try again ;; 继续 ;; 我們繼續吧 ;; 接著做 ;; 我回來了 ;; 不要告訴我答案`,
  quit: 'quit ;; I want to quit ;; 退出 ;; 結束這一輪',
  topic: 'can we change the topic? ;; what topics are there ;; 换个主题 ;; 有哪些主題',
  namedTopic: "I want to learn loops ;; let's switch to sets ;; 我想學字典",
  lesson: 'show me the lesson again ;; can you explain? ;; give me an example ;; 講解一下 ;; 举个例子',
  progress: 'how am I doing? ;; how many questions are left ;; 我的進度 ;; 还有几题',
  review: "review ;; let's review ;; 我想複習",
  help: 'what can I do? ;; 有哪些指令',
  upset:
    "ugh ;; I hate this ;; I'm so dumb ;; this is stupid ;; I suck at this ;; 好煩喔 ;; 我好笨 ;; 气死了 ;; 我太菜了 ;; I'm never gonna get this",
  greeting: 'hi ;; Hello! ;; ok ;; thanks ;; ok, got it ;; 你好 ;; 老師好 ;; 好 ;; 好的，謝謝老師',
  ask: `what is a list? ;; What's a tuple ;; what does range(1, 5) do? ;; how do I add an item to a list? ;; why is my code wrong?
    I'm confused about slicing ;; wat is input ;; 啥叫缩进 ;; argh why doesnt it work
    sorry, what does == mean? ;; can you explain slicing ;; I don't understand loops ;; I don't know what a dict is
    what's the difference between a list and a tuple? ;; 什么是列表？ ;; 串列是什麼 ;; 甚麼是字串 ;; 請問 append 怎麼用？ ;; for 怎么用 ;; 為什麼要縮排
    元组和列表有什么区别 ;; 我不懂迴圈 ;; 解释一下切片`,
};

const answers = `pass ;; continue ;; continue? ;; break ;; return ;; help(str) ;; next(it) ;; quit() ;; "help" ;; 'skip' ;; \`next\`
  hint = 3 ;; answer = 42 ;; print("I don't know") ;; # I don't know ;; a | b ;; None ;; 0 ;; yes ;; no ;; a ;; B ;; it ;; 1 ;; ? ;; ...
  I don't know, maybe a tuple? ;; not sure but I think it's 3 ;; no, not sure ;; is it a list? ;; is it the next one?
  maybe skip? ;; it skips the rest ;; it will skip this one ;; it stops the loop ;; the answer is 3 ;; the answer is ;; an answer
  what about a set? ;; how about append ;; why not use a loop ;; when the list is empty ;; what is returned is a copy
  What is a list? An ordered collection ;; I don't know how to say it but it repeats things ;; too many values ;; take a slice
  不知道，可能是元组？ ;; 不確定，應該是 3 吧 ;; 答案是 3 ;; 不会改变原列表 ;; 會跳過 ;; 跳过本次循环 ;; 是不是列表？ ;; 可以 ;; 对 ;; 不是
  不管输入是什么都返回字符串 ;; name = input("你叫什么名字？") ;; input("这是什么 ;; x = 1 # 这是什么 ;; 看它怎么定义
  anwser = 3 ;; it explains ;; stack ;; mint ;; hunt ;; a stupid error ;; 会崩溃 ;; 程序崩溃了 ;; 比较麻烦 ;; impossible ;; 不对`;

test.each(Object.entries(requests))('requests of the kind %s are read', (kind, texts) => {
  expect(lines(texts).filter((text) => readRequest(text)?.kind !== kind)).toEqual([]);
});

test('code and tries, however unsure, are not requests', () => {
  const code = ['def hint():\n    pass', 'what is x\nprint(x)', `hint ${' '.repeat(20_000)}`];
  expect([...lines(answers), ...code].filter((text) => readRequest(text))).toEqual([]);
});

test('a bare word that could be an answer is marked, unless the learner speaks of themselves', () => {
  const words = ['next', 'Skip it', '不會', 'skip please', '我不会', 'hint'].map(
    (text) => readRequest(text).ambiguousWord,
  );
  expect(words).toEqual(['next', 'skip', '不会', undefined, undefined, undefined]);
});
