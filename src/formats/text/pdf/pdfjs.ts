// PDF.js as unpdf builds it; 1.7 is unpdf's last release that runs on Node 20. Its main module stops a build by webpack.
type PdfJs = typeof import("unpdf/pdfjs");

/** In a browser's worker, PDF.js takes the worker for its own as it loads, and greets the page. That message is kept back. */
async function loadQuietly(): Promise<PdfJs> {
  const scope = globalThis as { postMessage?(message: { sourceName?: string }, ...rest: unknown[]): void };
  const post = scope.postMessage;
  if (!post) return import("unpdf/pdfjs");
  scope.postMessage = (message, ...rest) => message?.sourceName === "worker" || post.call(scope, message, ...rest);
  return import("unpdf/pdfjs").finally(() => {
    scope.postMessage = post;
  });
}

let loading: Promise<PdfJs> | undefined;

export function loadPdfJs(): Promise<PdfJs> {
  loading ??= loadQuietly();
  return loading;
}
