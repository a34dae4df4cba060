import type { KeyBindings } from './bindings';

interface WithLayout extends Navigator {
  keyboard: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Only Chromium tells what each key prints. Elsewhere the bindings learn it from the presses. */
export async function askForLayout(keys: KeyBindings): Promise<void> {
  try {
    const layout = await (navigator as WithLayout).keyboard.getLayoutMap();
    for (const [code, key] of layout) keys.learn({ code, key });
  } catch {
    // The API is missing, or forbidden in this frame.
  }
}
