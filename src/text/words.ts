/** "12,345". Intl would do it too, but loading it slows every start. */
export const grouped = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** "a, b and c" */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const capitalised = (text: string): string =>
  text.replace(/^./u, (initial) => initial.toUpperCase());

export const percent = (share: number, decimals = 0): string =>
  `${(share * 100).toFixed(decimals)}%`;

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}
