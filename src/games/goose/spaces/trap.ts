import { say } from '../../../language/say.js';
import type { SpaceKind } from './kind.js';

export const trap: SpaceKind<object> = {
  keys: () => ({}),
  action: () => ({ holds: true }),
  dressing: () => ({ name: say.goose.trap.name(), picture: 'well', prop: say.goose.trap.prop() }),
  hue: () => 'purple',
  sign: '#',
  note: () => say.goose.trap.note(),
  instruction: (_, { escapes }) =>
    say.goose.trap.instruction({ mayRoll: escapes.length > 0, throws: escapes }),
};
