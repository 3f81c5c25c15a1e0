export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const medianOf = (results, field) => median(results.map((result) => result[field]));
export const totalOf = (results, field) => results.reduce((sum, result) => sum + result[field], 0);

export const whole = (value) => Math.round(value).toLocaleString('en-US');
export const percent = (share) => `${(share * 100).toFixed(1)}%`;
export const megabytes = (bytes) => `${whole(bytes / 1e6)} MB`;

/** The median, with the slowest and the fastest round. */
export function throughput(results) {
  const rates = results.map(({ perSecond }) => perSecond);
  return `${whole(median(rates))} (${whole(Math.min(...rates))}–${whole(Math.max(...rates))})`;
}
