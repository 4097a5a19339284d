import sharp from 'sharp';

const plain = (width, height, background) =>
  sharp({ create: { width, height, channels: 3, background } });

export const addressOf = (bytes, type = 'png') =>
  `data:image/${type};base64,${bytes.toString('base64')}`;

export const photoOf = async (colour, side = 40) =>
  addressOf(await plain(side, side, colour).png().toBuffer());

/** As a camera held upright writes it: lying down, and red where the top should be. */
export const sidewaysJpeg = () =>
  plain(2000, 1500, '#0000ff')
    .extend({ left: 2000, bottom: 1500, background: '#ff0000' })
    .withExif({ IFD0: { Artist: 'A secret' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

export const birthday = async () => ({
  name: 'Granny is 80 🎂',
  finish: 12,
  dice: { count: 1 },
  spaces: [
    { at: 0, name: 'The cradle' },
    { at: 4, name: 'Born by the sea', picture: 'granny', text: 'It began in a storm.' },
    { at: 6, effect: 'jump', by: 3, picture: '💒', text: 'A wedding! Dance on.' },
    { at: 7, picture: 'beach' },
    { at: 12, name: 'The party', picture: 'cake', text: 'Happy birthday!' },
  ],
  pictures: { granny: await photoOf('#12c9f3') },
});
