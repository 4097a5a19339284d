import { range } from '../base/lists.js';
import type { Types } from '../engine/game.js';
import type { Flight, Motion } from './motion.js';
import { timeToRead, type Placard } from './placard.js';
import type { Sound } from './sounds.js';

/** At the normal speed. */
export const MILLISECONDS = { hop: 250, inTheAir: 160, look: 600, flight: 700, frame: 40 };

/** One picture of a move under way. */
export interface Frame<T extends Types> {
  state: T['state'];
  milliseconds: number;
  motion: Motion;
  /** It begins with the frame. */
  sound?: Sound;
  placard?: Placard;
}

/** Builds the frames of one step. */
export class Film<T extends Types> {
  readonly frames: Frame<T>[] = [];
  /** Shown in every frame from now on. */
  motion: Motion;
  /** Goes with the next frame. */
  sound: Sound | undefined;

  constructor(
    public state: T['state'],
    mover: number,
  ) {
    this.motion = { mover, trail: [] };
  }

  keep(motion: Motion): void {
    this.motion = { ...this.motion, ...motion };
  }

  tread(place: number): void {
    this.keep({ trail: [...new Set(this.motion.trail).add(place)] });
  }

  hold(milliseconds: number, motion?: Motion): void {
    const { state, sound } = this;
    this.frames.push({ state, milliseconds, sound, motion: { ...this.motion, ...motion } });
    this.sound = undefined;
  }

  read(placard: Placard): void {
    this.hold(timeToRead(placard));
    this.frames.at(-1)!.placard = placard;
  }

  /** Frames for something that gets from part 0 to part 1 of its way. */
  sweep(milliseconds: number, motionAt: (part: number) => Motion): void {
    const count = Math.ceil(milliseconds / MILLISECONDS.frame);
    for (const frame of range(count, 1)) {
      this.hold(milliseconds / count, motionAt(frame / (count + 1)));
    }
  }

  fly(flight: Omit<Flight, 'part'>, motion?: Motion): void {
    this.sound ??= 'hop';
    this.sweep(MILLISECONDS.flight, (part) => ({ ...motion, flight: { ...flight, part } }));
  }

  /** One counted hop, which ends in the given state. */
  hop(flight: Omit<Flight, 'part'>, landed: T['state'], count: number, haste = 1): void {
    const { hop, inTheAir } = MILLISECONDS;
    this.tread(flight.from);
    this.sound = 'hop';
    this.sweep(haste * inTheAir, (part) => ({ isPassing: true, flight: { ...flight, part } }));
    this.state = landed;
    this.keep({ count });
    const carried = flight.mount ? { ...flight, part: 1 } : undefined;
    this.hold(haste * (hop - inTheAir), { isPassing: true, flight: carried });
  }

  /** Ends on a frame of no length, with the motion that stays. */
  end(): Frame<T>[] {
    this.hold(0);
    return this.frames;
  }
}
