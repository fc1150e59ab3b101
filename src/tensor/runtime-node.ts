// Loads an ONNX Runtime in Node.
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { RolecastError } from "../document/error.js";
import { OWN_FILE, packageFile, requireFrom } from "../io/package-files.js";
import type { Runtime } from "./runtime.js";

const WASM_FILE = "ort-wasm-simd-threaded.wasm";

const firstLine = (error: unknown): string => (error as Error).message.split("\n")[0];

/** Why the native runtime does not load, as far as its loader's message and the platform tell. */
export function nativeFailure(message: string, platform: string = process.platform): string {
  if (/GLIBC|CXXABI/.test(message)) return "this system's C or C++ library is too old for it";
  if (/ld-linux|Error relocating|Error loading shared library/.test(message))
    return "it needs glibc, and this system has musl, as Alpine does";
  if (/did not self-register/.test(message) && !isMainThread) return "only one thread of a process can load it";
  if (/onnxruntime_binding\.node'/.test(message) && message.startsWith("Cannot find module"))
    return `it has no build for ${platform} on ${process.arch}`;
  if (message.startsWith("Cannot find module")) return "onnxruntime-node is not installed, or a bundler left it behind";
  return platform === "win32" ? "it needs the Microsoft Visual C++ Redistributable" : "its library does not start";
}

export function nativeRuntime(): Runtime {
  try {
    return requireFrom(packageFile("package.json") ?? OWN_FILE)("onnxruntime-node");
  } catch (cause) {
    const reason = `${nativeFailure((cause as Error).message)} (${firstLine(cause)})`;
    const remedy = 'use the WebAssembly one, with load(model, { runtime: "wasm" }) or --runtime wasm';
    throw new RolecastError("runtime-unavailable", `cannot load the native runtime: ${reason}; ${remedy}`, { cause });
  }
}

/** The browser's runtime, on one thread. */
async function wasmRuntime(): Promise<Runtime> {
  const runtime = await import("../browser/vendor/ort.wasm.bundle.min.mjs");
  const file = packageFile(`dist/browser/vendor/${WASM_FILE}`) ?? join(dirname(OWN_FILE), WASM_FILE);
  runtime.env.wasm.numThreads = 1;
  runtime.env.wasm.wasmBinary ??= await readFile(file).catch((cause) => {
    const message = `the WebAssembly runtime is missing; copy it here from rolecast/dist/browser/vendor`;
    throw new RolecastError("runtime-unavailable", message, { file, cause });
  });
  return runtime;
}

/** Finds a module as a script in the working folder would. */
async function installedRuntime(name: string): Promise<Runtime> {
  // Releases from 1.30 on send telemetry unless told not to.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  try {
    const found = await import(
      /* webpackIgnore: true */ pathToFileURL(requireFrom(join(process.cwd(), "script.js")).resolve(name)).href
    );
    const runtime = found.InferenceSession ? found : found.default;
    if (!runtime?.InferenceSession) throw new Error("it is no ONNX Runtime");
    return runtime;
  } catch (cause) {
    const message = `cannot load --runtime ${name} (${firstLine(cause)}); install it in this folder, or give its path`;
    throw new RolecastError("invalid-argument", message, { cause });
  }
}

/** The runtime itself, `wasm`, or a package's name or path. The native one when absent. */
export async function loadRuntime(runtime?: Runtime | string): Promise<Runtime> {
  if (typeof runtime !== "string") return runtime ?? nativeRuntime();
  return runtime === "wasm" ? wasmRuntime() : installedRuntime(runtime);
}
