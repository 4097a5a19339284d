import { SaveFile } from '../files/save-file.js';
import { playSitting, type SessionOptions } from '../session.js';

export default async function resume(
  path: string | undefined,
  options: SessionOptions,
): Promise<void> {
  if (path === undefined) {
    const { latestUnfinished } = await import('../files/save-folder.js');
    const { sitting, file } = await latestUnfinished();
    return playSitting(sitting, options, file);
  }
  const file = await SaveFile.hold(path);
  return playSitting(file.load(), options, file);
}
