/** The proxy that a variable names, in either case. Like curl, this takes one without a scheme to speak HTTP. */
function proxyIn(variable: string): string {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
  const url = value === "" || value.includes("://") ? value : `http://${value}`;
  // The value is left out of the message, as it may hold a password.
  if (url === "" || (URL.canParse(url) && /^https?:/i.test(url))) return url;
  throw new Error(`${variable} is not the address of an HTTP proxy`);
}

/** `fetch` through the environment's proxy, which Node's own ignores. */
export async function fetchByProxy(url: string, request: RequestInit): Promise<Response> {
  const [httpProxy, httpsProxy] = ["HTTP_PROXY", "HTTPS_PROXY"].map(proxyIn);
  if (!httpProxy && !httpsProxy) return fetch(url, request);
  const undici = await import("undici");
  const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy, httpsProxy });
  return undici.fetch(url, { ...(request as object), dispatcher }) as Promise<never>;
}
