/** Returns null if the file doesn't load, or if the host answers with a page in its place. */
export async function fetchText(url: string): Promise<string | null> {
  try {
    const response = await fetch(url);
    const isPage = response.headers.get('content-type')?.includes('html');
    return response.ok && !isPage ? await response.text() : null;
  } catch {
    return null;
  }
}
