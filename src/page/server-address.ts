const given = document.querySelector<HTMLMetaElement>('meta[name=gridchomp-server]')?.content;

/** Where the optional server is, ending in a slash. Null on a site that has none. */
export const SERVER: URL | null = given ? new URL(given.replace(/\/?$/, '/'), location.href) : null;
