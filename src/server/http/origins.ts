export type OriginCheck = (origin: string | undefined, host: string | undefined) => boolean;

/** Lets in the server's own page, the listed sites, and programs, which name no origin. */
export function originCheck(sites: readonly string[]): OriginCheck {
  const allowed = new Set(sites.map(originOf));
  return (origin, host) => {
    if (origin === undefined || allowed.has(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
  };
}

/** Cuts a site's address down to its origin, which is all that a browser sends. */
function originOf(site: string): string {
  if (/^https?:\/\//i.test(site) && URL.canParse(site)) return new URL(site).origin;
  throw new Error(`The allowed origin "${site}" must be an address like https://example.com.`);
}
