const maxReasonLength = 200;

/** Words that join facts into a sentence. None names a thing, an amount or a currency. */
const linkingWords = new Set(
  `a also an and are as at be because both by can choice comes fit fits for from gives good great has have ideal in is
  it it's its keeps like makes match matches need needs of offers on one option or perfect plus right should so suit
  suitable suited suits that the their them these they this to too use very want well what when which while will with
  you your
  的 了 且 和 與 与 及 又 也 還 还 很 是 有 能 可 而 並 并 它 這 这 款 這款 这款 你 您 你的 您的 可以 而且 並且 并且 因為 因为
  所以 非常 適合 适合 符合 需求 需要 具有 具備 具备 採用 采用 擁有 拥有 使用 方便 選擇 选择 不錯 不错 理想 正好`.split(
    /\s+/,
  ),
);

/**
 * Whether a model's reason may be shown. No filter can recognise an invented product or price, so this works the other
 * way round: every word must come from the shop's own description, or be a linking word. A number must keep the word
 * that follows it there, so that "28 litres" cannot become a price.
 */
export function isGrounded(reason: string, description: string): boolean {
  if (reason.length > maxReasonLength || /[^\p{L}\p{M}\p{N} .,;:!'’%()\-，。、；：！（）]/u.test(reason.trim()))
    return false;
  const known = wordsOf(description);
  const words = wordsOf(reason);
  const isKnown = (word: string, next: string | undefined): boolean =>
    known.some((other, at) => other === word && (!/^\p{N}[\p{N}.,]*$/u.test(word) || known[at + 1] === next));
  return (
    words.some((word) => known.includes(word)) &&
    words.every((word, at) => linkingWords.has(word) || isKnown(word, words[at + 1]))
  );
}

function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter('zh', { granularity: 'word' }).segment(text.normalize('NFKC').toLowerCase());
  return [...segments].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}
