import type { BuildFailure, Message } from 'esbuild';
import { escape } from 'lodash-es';

function describe({ text, location }: Message): string {
  if (!location) return text;
  const { file, line, lineText } = location;
  // esbuild counts columns in bytes.
  const column = Buffer.from(lineText).subarray(0, location.column).toString().length;
  const place = `${file}, line ${line}, column ${column + 1}`;
  return `${place}: ${text}\n\n${lineText}\n${' '.repeat(column)}^`;
}

/** Returns the page that the browser shows in place of the game while the build fails. */
export function errorPage(failure: Error & Partial<BuildFailure>): string {
  const report = failure.errors?.map(describe).join('\n\n') ?? failure.message;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Build failed · Gridchomp</title>
<link rel="icon" href="data:,">
<style>body { margin: 2rem; font: 1rem system-ui; background: #111; color: #eee; } pre { overflow: auto; color: #fc8; }</style>
</head>
<body>
<h1>The build failed</h1>
<pre id="dev-error" role="alert">${escape(report)}</pre>
<p>Mend it and save, and the game comes back.</p>
</body>
</html>`;
}
