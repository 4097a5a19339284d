import { writeFileSync } from 'node:fs';
import { pictureOfTheScreen } from './screen-picture.js';

writeFileSync('docs/screen.svg', await pictureOfTheScreen());
