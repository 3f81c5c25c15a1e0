import type { ProductRow } from '../../../../db/shop/tables.js';
import { isMisspellingOf } from '../../../../machines/misspelling.js';

/** A shorter word is one letter from other goods: "trainer" and "trailer", "sneaker" and "speaker". */
const shortestMisspelt = 8;
/** What a customer turns down: "not a backpack", 不要背包. */
const declined =
  /\b(?:not|no|(?:don['’]?t|do not) (?:want|need)|instead of|rather than) (?:an? |the |any |another )?[a-z]+|(?:不要|不是|不想要|不用|不需要)(?!太|超|很)[^\p{P}\s要想推給给]{1,4}/gu;
/** Things that are named without being asked for, and things that only share a word with a kind. */
const beside = /\b(?:for|in|into|with|fits?) (?:my|his|her|our) [a-z]+|\b(?:sleeping|tea|golf|bin) bags?/g;

/**
 * The products of the kind that a query names, those that suit its purpose first. A query that names only a purpose
 * ("something for camping") gets whatever suits it. Of several messages, the latest that names a kind decides.
 */
export function matchProducts(products: readonly ProductRow[], query: string): ProductRow[] {
  const messages = query.normalize('NFKC').toLowerCase().replace(declined, ' ').split('\n');
  const purposes = messages.map(mentionsIn);
  const isOfKind = messages
    .map((message) => mentionsIn(message.replace(beside, ' ')))
    .findLast((mentions) => products.some(({ kind }) => mentions(kind) > 0));
  return products
    .map((product) => ({ product, suits: purposes.reduce((sum, mentions) => sum + mentions(product.uses), 0) }))
    .filter(({ product, suits }) => (isOfKind ? isOfKind(product.kind) > 0 : suits > 0))
    .sort((a, b) => b.suits - a.suits)
    .map(({ product }) => product);
}

/** Counts how many of a list's words a message has. Chinese has no spaces, so there any part of the message counts. */
function mentionsIn(message: string): (words: string) => number {
  const english = message.match(/[a-z]+/g)?.flatMap((word) => [word, word.replace(/s$/, '')]) ?? [];
  const isTyped = (word: string): boolean =>
    english.some((typed) => typed === word || (word.length >= shortestMisspelt && isMisspellingOf(word, typed)));
  return (words) =>
    words.split(',').filter((word) => (/^[a-z]/.test(word) ? isTyped(word) : message.includes(word))).length;
}
