/** seedrandom's one generator that we use. Its main file would reach for Node's crypto. */
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
