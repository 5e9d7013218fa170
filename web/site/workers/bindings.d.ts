// What the build makes of `crates/noughts-wasm`, where each item is described.

declare namespace wasm_bindgen {
  function initSync(from: { module: WebAssembly.Module }): unknown;
  function think(job: string, reply: (answer: string) => void): void;
  function call(service: string, input: Uint8Array): Uint8Array<ArrayBuffer>;
  function largestInput(): number;

  /** Only in the starter module. */
  class Visit {
    constructor(seed: number);
    receive(request: string): string;
    receiveAnswer(answer: string): string;
  }
}
