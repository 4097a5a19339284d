import type { Theme } from '../screen/theme.js';
import type { View } from '../screen/view.js';
import { gooseView } from './goose/view/goose-view.js';
import { horsesView } from './horses/view/horses-view.js';
import type { Rules } from './variant.js';

export const viewOf = (rules: Rules, names: readonly string[], theme: Theme): View =>
  rules.game === 'goose' ? gooseView(rules, names, theme) : horsesView(rules, names, theme);
