const seedsAndTimes = /seed-\d+|\b1[89]\d{11}\b|\b203\d-\d\d-\d\dT[\d:.]+Z/g;

/** The seeds and times of made-up turns are easy to recognise, so that a key can leave out whatever was made of them. */
export const firstMoment = Date.UTC(2030, 0, 1);

export function seedOf(seq: number): string {
  return `seed-${seq}`;
}

export function withoutSeedsAndTimes(json: string): string {
  return json.replace(seedsAndTimes, '0');
}
