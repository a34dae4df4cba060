// `npm start` puts this at the top of the page. It imports nothing, so it works when all else fails.

const pageBuild = (document.currentScript as HTMLScriptElement).dataset.build;
let builds: EventSource | undefined;

// A browser allows six connections to a server, so a hidden tab gives its own up.
function listenWhileVisible(): void {
  builds?.close();
  if (document.hidden) return;
  builds = new EventSource('./dev/builds');
  builds.onmessage = ({ data }) => {
    if (data !== pageBuild) location.reload();
  };
}

function showCrash({ error, message }: ErrorEvent): void {
  const report = document.createElement('pre');
  report.id = 'dev-error';
  report.role = 'alert';
  report.textContent = error instanceof Error ? `${message}\n\n${error.stack}` : message;
  report.style.cssText =
    'position:fixed;inset:0 0 auto;z-index:9999;margin:0;padding:1rem;white-space:pre-wrap;background:#400;color:#fff';
  document.documentElement.append(report);
}

listenWhileVisible();
document.addEventListener('visibilitychange', listenWhileVisible);
addEventListener('error', showCrash, { once: true });
