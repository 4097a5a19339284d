/**
 * A zod array that stays quick and small however long it is, and however much of it is wrong.
 * zod's own copies every entry and keeps a complaint for each, which a long save cannot afford.
 */
import * as z from 'zod/mini';
// Through `z.core`, the bundle would take in all of zod's translations.
import * as core from 'zod/v4/core';
import { sum } from '../base/lists.js';
import { MOST_PROBLEMS } from './problems.js';

type Issue = core.$ZodIssue | core.$ZodRawIssue;

/** Entries of a longer list are checked once each, up to this many different ones. */
const REMEMBERED = { above: 100, right: 200_000, wrong: 100 };

/** How many later problems of its list this issue stands for. */
export const moreAfter = (issue: Issue): number => ('andMore' in issue ? Number(issue.andMore) : 0);

/** If the value has the shape of one alternative, that one's complaints are the useful ones. */
export const nearestAlternative = (errors: core.$ZodIssue[][]): core.$ZodIssue[] | undefined =>
  errors.find((all) => all.every(({ code, path }) => code !== 'invalid_type' || path.length > 0));

function problemsIn(issue: Issue): number {
  const near = issue.code === 'invalid_union' && nearestAlternative(issue.errors);
  if (near) return sum(near.map(problemsIn)) + moreAfter(issue);
  return (issue.code === 'unrecognized_keys' ? issue.keys.length : 1) + moreAfter(issue);
}

export const LongList = core.$constructor<z.ZodMiniArray>('LongList', (list, definition) => {
  const init: (list: z.ZodMiniArray, definition: core.$ZodArrayDef) => void =
    z.ZodMiniArray.init.bind(z.ZodMiniArray);
  init(list, definition);
  const parseAsUsual = list._zod.parse.bind(list._zod);

  list._zod.parse = (payload, context) => {
    if (!Array.isArray(payload.value)) return parseAsUsual(payload, context);
    const entries: unknown[] = payload.value;
    const known = entries.length > REMEMBERED.above && new Map<unknown, core.ParsePayload>();
    let checked = entries;
    let andMore = 0;
    entries.forEach((value, index) => {
      const result =
        (known && known.get(value)) ||
        (definition.element._zod.run({ value, issues: [] }, context) as core.ParsePayload);
      const most = result.issues.length > 0 ? REMEMBERED.wrong : REMEMBERED.right;
      if (known && known.size < most) known.set(value, result);
      if (result.issues.length === 0 && result.value !== value) {
        if (checked === entries) checked = entries.slice();
        checked[index] = result.value;
      }
      for (const issue of result.issues) {
        if (payload.issues.length >= MOST_PROBLEMS) andMore += problemsIn(issue);
        else payload.issues.push({ ...issue, path: [index, ...(issue.path ?? [])] });
      }
    });
    const last = payload.issues.at(-1);
    if (last) Object.assign(last, { andMore: moreAfter(last) + andMore });
    payload.value = checked;
    return payload;
  };
});
