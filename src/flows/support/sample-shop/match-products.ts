import type { ProductRow } from '../../../../db/shop/tables.js';
import { searchTexts } from '../../../dialogue/matcher/search-texts.js';

/** What a customer turns down: "not a backpack", 不要背包. */
const declined =
  /\b(?:not|no|(?:don['’]?t|do not) (?:want|need)|instead of|rather than) (?:an? |the |any |another )?[a-z]+|(?:不要|不是|不想要|不用|不需要)(?!太|超|很)[^\p{P}\s要想推給给]{1,4}/gu;
/** Things that are named without being asked for, and things that only share a word with a kind. */
const beside = /\b(?:for|in|into|with|fits?) (?:my|his|her|our) [a-z]+|\b(?:sleeping|tea|golf|bin) bags?/g;

/**
 * The products of the kind that a query names, those that suit its purpose first. A query that names no kind, such as
 * "something for camping", gets whatever suits it. Of several messages, the latest that names a kind decides.
 */
export function matchProducts(products: readonly ProductRow[], query: string): ProductRow[] {
  const wanted = query.normalize('NFKC').toLowerCase().replace(declined, ' ');
  const ofKind = wanted
    .split('\n')
    .map((message) => products.filter(({ kind }) => countIn(message.replace(beside, ' '), kind) > 0))
    .findLast((found) => found.length > 0);
  return (ofKind ?? products)
    .map((product) => ({ product, suits: countIn(wanted, `${product.uses},${product.name.split(' ')[0]}`) }))
    .filter(({ suits }) => ofKind || suits > 0)
    .sort((a, b) => b.suits - a.suits)
    .map(({ product }) => product);
}

/** How many of a list's words a text has, in any form or as a synonym. */
function countIn(text: string, words: string): number {
  return searchTexts(text, words.split(',')).length;
}
