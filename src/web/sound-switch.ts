/** The page's sound, and the button that turns it on and off. */
import { memoised } from '../base/memoised.js';
import { say } from '../language/say.js';
import { SAMPLE_RATE, samplesOf, type Sound } from '../present/sounds.js';
import { button } from './dom.js';
import { recall, remember } from './memory.js';

export class SoundSwitch {
  readonly element = button('small sound', '', () => this.toggle());
  private isOn = recall('sound') === 'on';
  /** A browser lets it begin only on a tap or a key. */
  private audio: AudioContext | undefined;

  private readonly bufferOf = memoised((sound: Sound) => {
    const samples = samplesOf(sound);
    const buffer = this.audio!.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    return buffer;
  });

  constructor() {
    this.label();
    addEventListener('click', () => this.wake());
    addEventListener('keydown', ({ key, target, ctrlKey, metaKey }) => {
      if (key === 'm' && !ctrlKey && !metaKey && !(target instanceof HTMLInputElement))
        this.toggle();
      else this.wake();
    });
  }

  play(sound: Sound | undefined): void {
    const { audio } = this;
    // Sounds that were started while it slept would all come at once.
    if (!sound || !this.isOn || audio?.state !== 'running') return;
    const source = new AudioBufferSourceNode(audio, { buffer: this.bufferOf(sound) });
    source.connect(audio.destination);
    source.start();
  }

  private toggle(): void {
    this.isOn = !this.isOn;
    remember('sound', this.isOn ? 'on' : 'off');
    this.label();
    this.wake('honk');
  }

  private wake(then?: Sound): void {
    if (this.isOn) void (this.audio ??= new AudioContext()).resume().then(() => this.play(then));
  }

  private label(): void {
    this.element.textContent = this.isOn ? '🔊' : '🔇';
    this.element.setAttribute('aria-label', say.screen.sound({ isOn: this.isOn }));
  }
}
