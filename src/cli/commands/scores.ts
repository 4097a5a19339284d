import { jsonText } from '../../base/text.js';
import { sectionLines } from '../../cells/sections.js';
import { themeOf } from '../../cells/theme.js';
import { say } from '../../language/say.js';
import { readScores } from '../../node/saves/scores.js';
import {
  appearanceOf,
  textWidth,
  warn,
  writeLines,
  type DisplayOptions,
} from '../../terminal/appearance.js';
import { commandLine } from '../../terminal/suggested-commands.js';

export default function scores(options: DisplayOptions): Promise<void> {
  const appearance = appearanceOf(options);
  const players = readScores((file) => warn(say.scores.unreadable({ file })));
  if (appearance.isJson) return writeLines([jsonText({ players })]);
  if (players.length === 0) return writeLines([say.scores.none({ command: commandLine('play') })]);
  const entries = players.map((score) => ({ label: score.name, text: say.scores.line(score) }));
  return writeLines(
    sectionLines([{ heading: say.scores.heading(), entries }], textWidth(), themeOf(appearance)),
  );
}
