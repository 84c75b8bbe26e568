export const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const round = (value) => Number(value.toPrecision(3));

export const percent = (count, total) => `${((100 * count) / total).toFixed(1)}%`;

export function timed(action) {
  const start = performance.now();
  const result = action();
  return { result, ms: performance.now() - start };
}

export const spread = (times) =>
  `median ${round(quantile(times, 0.5))} ms, p99 ${round(quantile(times, 0.99))} ms, slowest ${round(quantile(times, 1))} ms`;
