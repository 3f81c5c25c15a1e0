import type { Features } from './features.js';

/** A sparse vector: `values[n]` belongs to the feature numbered `ids[n]`. */
export interface Vector {
  ids: number[];
  values: number[];
}

/** The features of a matcher's examples, numbered and weighted. */
export interface FeatureSpace {
  /** For each feature, the entries that have it. */
  entriesWith: number[][];
  /** For each entry, its examples. */
  examples: Vector[][];
  vectorOf(features: Features): Vector;
}

/** A text of nothing but small words stays a short vector, so that "can I" is close to nothing. */
const leastLength = 0.6;
/** Counted as further entries, since two or three say little about how common a word is. */
const smoothing = 3;

/** Weights a feature by how few entries have it. One that no entry has still lengthens the vector, and so lowers every match. */
export function createFeatureSpace(entries: readonly (readonly Features[])[]): FeatureSpace {
  const ids = new Map<string, number>();
  const entriesWith: number[][] = [];
  for (const [entry, examples] of entries.entries()) {
    for (const features of examples) {
      for (const name of features.keys()) {
        const holders = entriesWith[ids.get(name) ?? entriesWith.length];
        if (!holders) ids.set(name, entriesWith.push([entry]) - 1);
        else if (holders.at(-1) !== entry) holders.push(entry);
      }
    }
  }
  const size = entries.length + smoothing;
  const rarity = entriesWith.map(({ length }) => Math.log(1 + size / length) / Math.log(1 + size));

  function vectorOf(features: Features): Vector {
    const vector: Vector = { ids: [], values: [] };
    let square = 0;
    for (const [name, strength] of features) {
      const id = ids.get(name);
      const value = strength * (id === undefined ? 1 : (rarity[id] ?? 1));
      square += value ** 2;
      if (id === undefined) continue;
      vector.ids.push(id);
      vector.values.push(value);
    }
    const length = Math.max(Math.sqrt(square), leastLength);
    return { ids: vector.ids, values: vector.values.map((value) => value / length) };
  }

  return { entriesWith, examples: entries.map((examples) => examples.map(vectorOf)), vectorOf };
}

export interface Overlap {
  cosine: number;
  /** How much of one text is found in the other, taking the one for which this is higher. From 0 to 1. */
  containment: number;
}

/** A function that compares `vector` with another. */
export function overlapWith(vector: Vector): (other: Vector) => Overlap {
  const own = new Map(vector.ids.map((id, at) => [id, vector.values[at] ?? 0]));
  return ({ ids, values }) => {
    let [cosine, ofOwn, ofOther] = [0, 0, 0];
    for (let at = 0; at < ids.length; at++) {
      const first = own.get(ids[at] ?? -1);
      if (first === undefined) continue;
      const second = values[at] ?? 0;
      cosine += first * second;
      ofOwn += first ** 2;
      ofOther += second ** 2;
    }
    return { cosine, containment: Math.max(ofOwn, ofOther) };
  };
}
