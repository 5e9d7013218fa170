// What the build makes of `crates/noughts-wasm`, where each item is described.

export function initSync(from: { module: WebAssembly.Module }): unknown;
export function think(job: string, reply: (answer: string) => void): void;
export function call(service: string, input: Uint8Array): Uint8Array<ArrayBuffer>;
export function largestInput(): number;

export class Visit {
  constructor(seed: number);
  receive(request: string): string;
  receiveAnswer(answer: string): string;
}
