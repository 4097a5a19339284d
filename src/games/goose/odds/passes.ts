/**
 * A pass does one thing to every position. It is cut into pieces that any thread may claim. Each
 * piece has its own place for its sums, so that no figure depends on the number of threads.
 */
import { claimed, type Counter } from '../../../base/crew.js';
import type { Work } from '../../../base/work.js';
import { Backward } from './backward.js';
import { BOOKINGS, Forward, type ForwardTurn } from './forward.js';
import { copy, type Layer } from './layers.js';
import { Lines } from './lines.js';
import type { Links } from './links.js';

export type Pass =
  | ({ kind: 'forward' } & ForwardTurn)
  | { kind: 'backward'; from: Layer; to: Layer }
  /** Adds up the layers, each so many times, and sums the result without its sign. */
  | { kind: 'mix'; layers: Layer[]; times: number[]; to?: Layer }
  | { kind: 'dot'; one: Layer; other: Layer }
  /** Finds the least number above 0, and counts the zeros, wherever `among` is above 0. */
  | { kind: 'least'; layer: Layer; among?: Layer };

export interface SharedPass {
  pass: Pass;
  next: Counter;
  /** BOOKINGS for each piece. */
  sums: Float64Array;
}

const POSITIONS_PER_PIECE = 1 << 13;
const { abs } = Math;
const buffer = new Float64Array(1 << 11);

function addInto(layer: Layer, factor: number, start: number, count: number): void {
  for (let at = 0; at < count; at++) buffer[at]! += factor * layer[start + at]!;
}

function sizeOfBuffer(count: number): number {
  let size = 0;
  for (let at = 0; at < count; at++) size += abs(buffer[at]!);
  return size;
}

function mix({ layers, times, to }: Pass & { kind: 'mix' }, first: number, last: number): number {
  let size = 0;
  for (let start = first; start < last; start += buffer.length) {
    const count = Math.min(buffer.length, last - start);
    if (times[0] === 1) copy(layers[0]!, start, buffer, 0, count);
    else buffer.fill(0);
    for (let term = Number(times[0] === 1); term < layers.length; term++) {
      addInto(layers[term]!, times[term]!, start, count);
    }
    size += sizeOfBuffer(count);
    if (to) copy(buffer, 0, to, start, count);
  }
  return size;
}

function dot(one: Layer, other: Layer, first: number, last: number): number {
  let product = 0;
  for (let at = first; at < last; at++) product += one[at]! * other[at]!;
  return product;
}

function least({ layer, among }: Pass & { kind: 'least' }, first: number, last: number): number[] {
  let smallest = Infinity;
  let zeros = 0;
  for (let at = first; at < last; at++) {
    if (among && among[at] === 0) continue;
    const value = layer[at]!;
    if (value === 0) zeros++;
    else if (value < smallest) smallest = value;
  }
  return [smallest, zeros];
}

/** One thread's part of each pass. */
export class Passer {
  readonly lines: Lines;
  readonly pieces: number;
  private readonly linesPerPiece: number;
  private readonly forward: Forward;
  private readonly backward: Backward;

  constructor(links: Links) {
    const { base, width, count } = (this.lines = new Lines(links));
    this.linesPerPiece = Math.ceil(POSITIONS_PER_PIECE / (width * base)) * width;
    this.pieces = Math.ceil(count / this.linesPerPiece);
    this.forward = new Forward(this.lines);
    this.backward = new Backward(this.lines);
  }

  *work({ pass, next, sums }: SharedPass): Work<void> {
    const { lines, linesPerPiece } = this;
    const own = new Float64Array(BOOKINGS);
    for (const piece of claimed(next, this.pieces)) {
      this.doPiece(
        pass,
        piece * linesPerPiece,
        Math.min(lines.count, (piece + 1) * linesPerPiece),
        own.fill(0),
      );
      sums.set(own, piece * BOOKINGS);
      yield;
    }
  }

  private doPiece(pass: Pass, first: number, last: number, sums: Float64Array): void {
    const { base, width } = this.lines;
    if (pass.kind === 'mix') sums[0] = mix(pass, first * base, last * base);
    else if (pass.kind === 'dot') sums[0] = dot(pass.one, pass.other, first * base, last * base);
    else if (pass.kind === 'least') sums.set(least(pass, first * base, last * base));
    else {
      for (let line = first; line < last; line += width) {
        const count = Math.min(width, last - line);
        if (pass.kind === 'forward') this.forward.play(pass, line, count, sums);
        else this.backward.play(pass.from, pass.to, line, count);
      }
    }
  }
}
