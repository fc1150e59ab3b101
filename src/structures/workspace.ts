import { RolecastError } from "../document/error.js";
import { type Address, assembleKernels, type Kernels } from "./kernels.js";

const CELLS_IN_A_PAGE = 16_384;
const MOST_CELLS = 2 ** 29;

/** The cells that hold so many numbers: whole SIMD vectors. */
export function padded(size: number): number {
  return Math.ceil(size / 4) * 4;
}

/** The kernels and their memory, which is handed out like a stack. */
export class Workspace {
  readonly kernels: Kernels;
  /** Two views of the same cells. `allocate` may replace them. */
  floats: Float32Array;
  ints: Int32Array;
  private readonly memory: WebAssembly.Memory;
  private top: Address = 0;

  constructor() {
    const { exports } = new WebAssembly.Instance(assembleKernels());
    this.kernels = exports as unknown as Kernels;
    this.memory = exports.memory as WebAssembly.Memory;
    this.floats = new Float32Array(this.memory.buffer);
    this.ints = new Int32Array(this.memory.buffer);
  }

  /** The cells hold whatever was last written there. */
  allocate(cells: number): Address {
    const address = this.top;
    const top = address + padded(cells);
    if (top > this.floats.length) {
      if (top > MOST_CELLS) {
        const message = "the model needs more than 2 GB for one thread; raise minCount and denseCount in its recipe";
        throw new RolecastError("limit-exceeded", message);
      }
      this.memory.grow(Math.ceil((top - this.floats.length) / CELLS_IN_A_PAGE));
      this.floats = new Float32Array(this.memory.buffer);
      this.ints = new Int32Array(this.memory.buffer);
    }
    this.top = top;
    return address;
  }

  /** Allocates a copy of `values`. */
  place(values: Int32Array | Float32Array): Address {
    const address = this.allocate(values.length);
    (values instanceof Int32Array ? this.ints : this.floats).set(values, address);
    return address;
  }

  /** Frees what stands at `address` and all that was allocated after it. */
  release(address: Address): void {
    this.top = address;
  }
}
