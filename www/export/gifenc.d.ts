// The parts of gifenc that we use. It ships no types.
declare module "gifenc" {
  type Pixels = Uint8Array | Uint8ClampedArray;
  type Palette = number[][];
  export function quantize(rgba: Pixels, colours: number, options: { format: string }): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette, format: string): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
