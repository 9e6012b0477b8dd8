/** Only short texts are kept, and only so many. */
const KEPT = { texts: 5000, length: 60 };

/** A table repeats its words, and each is looked at many times. The result is shared, so it must not be changed. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    const result = work(text);
    if (results.size >= KEPT.texts) results.clear();
    if (text.length <= KEPT.length) results.set(text, result);
    return result;
  };
}
