import { isThanks, readShortReply } from '../yes-no.js';

const longestReply = 100;

const addressee = /\b(teacher|tutor|sir)\b|老[師师]/g;
const leaving =
  /\b(good ?bye|bye|see you|later|(im |i am )?(done|all set)( for today)?|thats (all|enough)( for today)?)\b|再[見见]|拜拜|掰掰|今天就?到[這这][裡里]?|不[練练學学]了/g;
const thankedFor =
  /(?<=\b(thanks|thank you)( so much| a lot)?) for [a-z ]+|(?<=[謝谢][你您 ]*)的?(指[導导]|[講讲]解|教[學学導导]|[幫帮]助)/g;
const agreeing = /\b(next( one| topic)?|yes next)\b|下一[個个]/g;
const plainYes = /\b(y|yes|yeah|yep|sure|go)\b|要|[繼继][續续]|[開开]始|可以|好[啊呀]/;

/** Reads the reply to "Shall we practise … next?". Null means that it is something else, such as a topic. */
export function readSuggestionReply(message: string): 'yes' | 'enough' | null {
  if (message.length > longestReply) return null;
  const text = message
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(addressee, ' ')
    .replace(thankedFor, ' ')
    .replace(agreeing, ' yes ');
  const staying = text.replace(leaving, ' thanks ');
  const reply = readShortReply(text) ?? readShortReply(staying);
  if (reply !== 'yes') return reply && 'enough';
  // "OK, thanks" ends a lesson more often than it asks for another.
  return isThanks(staying) && !plainYes.test(text) ? 'enough' : 'yes';
}
