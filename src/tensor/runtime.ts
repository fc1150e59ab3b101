/** The part of an ONNX Runtime tensor that rolecast uses. */
export interface RuntimeTensor {
  readonly data: unknown;
}

export interface RuntimeSession {
  run(feeds: never): Promise<Readonly<Record<string, RuntimeTensor>>>;
  release?(): Promise<void>;
}

/** An ONNX Runtime module: `onnxruntime-node` or `onnxruntime-web`, 1.17 or later. */
export interface Runtime {
  readonly Tensor: new (type: never, data: never, dims: readonly number[]) => RuntimeTensor;
  readonly InferenceSession: { create(model: Uint8Array, options: never): Promise<RuntimeSession> };
}

/** Where graphs run. */
export interface Engine {
  readonly runtime: Runtime;
  /** Passed to the runtime as they are, such as `["cuda"]`. */
  readonly executionProviders?: readonly unknown[];
  /** The runtime's own choice when absent, as in a browser, where a session has no threads of its own. */
  readonly threads?: number;
}

/** `trains` lets the session keep its buffers for the next batch, and so the memory of its largest. */
export function createSession(
  { runtime, executionProviders, threads }: Engine,
  model: Uint8Array,
  trains: boolean = false,
): Promise<RuntimeSession> {
  const options = {
    // Graphs come fused already; "basic" folds their constants and keeps loading quick.
    graphOptimizationLevel: "basic",
    // Every batch has a new shape, so a plan kept for each would only grow.
    enableMemPattern: false,
    enableCpuMemArena: trains,
    logSeverityLevel: 3,
    ...(executionProviders && { executionProviders }),
    ...(threads && { intraOpNumThreads: threads }),
  };
  return runtime.InferenceSession.create(model, options as never);
}
