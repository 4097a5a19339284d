import { escaped } from '../text/printable.js';
import { counted } from '../text/words.js';
import { UserError } from '../user-error.js';

export type Path = readonly PropertyKey[];

/** Something wrong with a value in a file. */
export interface Problem {
  path: Path;
  message: string;
}

export interface LocatedProblem {
  line: number;
  message: string;
}

export const problemLine = (file: string, { line, message }: LocatedProblem): string =>
  `${escaped(file)}, line ${line}: ${message}`;

/** Tells the first problem, and carries them all. */
export class FileProblems extends UserError {
  constructor(
    readonly file: string,
    readonly problems: readonly LocatedProblem[],
  ) {
    const others = problems.length - 1;
    const more = others ? ` The file has ${counted(others, 'more problem')}.` : '';
    super(problemLine(file, problems[0]!) + more);
  }
}
