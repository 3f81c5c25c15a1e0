import type { ProductRow } from '../../../../db/shop/tables.js';

/**
 * The products of the kind that a query names, those that suit its purpose first. A query that names only a purpose
 * ("something for camping") gets whatever suits it. Of several messages, the latest that names a kind decides.
 */
export function matchProducts(products: readonly ProductRow[], query: string): ProductRow[] {
  const messages = query.normalize('NFKC').toLowerCase().split('\n').map(mentionsIn);
  const isOfKind = messages.findLast((mentions) => products.some(({ kind }) => mentions(kind) > 0));
  return products
    .map((product) => ({ product, suits: messages.reduce((sum, mentions) => sum + mentions(product.uses), 0) }))
    .filter(({ product, suits }) => (isOfKind ? isOfKind(product.kind) > 0 : suits > 0))
    .sort((a, b) => b.suits - a.suits)
    .map(({ product }) => product);
}

/** Counts how many of a list's words a message has. Chinese has no spaces, so there any part of the message counts. */
function mentionsIn(message: string): (words: string) => number {
  const english = new Set(message.match(/[a-z]+/g)?.flatMap((word) => [word, word.replace(/s$/, '')]));
  return (words) =>
    words.split(',').filter((word) => (/^[a-z]/.test(word) ? english.has(word) : message.includes(word))).length;
}
