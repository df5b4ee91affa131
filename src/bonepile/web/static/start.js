// Starts the client, or tells a browser that it is too old. This is ES5, for that browser to read.
// The server puts it inside the page, so that it runs even when no other file arrives.

/** The newest features that the client needs. `index.html` names the versions that have them. */
function isRecentBrowser() {
  try {
    return (
      "with" in Array.prototype &&
      "timeout" in AbortSignal &&
      CSS.supports("container-type", "size") &&
      CSS.supports("selector(:has(a))")
    );
  } catch (_missing) {
    return false;
  }
}

/** @param {string} id */
function showNotice(id) {
  var notice = /** @type {HTMLElement} */ (document.getElementById(id));
  notice.removeAttribute("hidden");
}

/** As `reload` in `lib/network.js`, which may not have arrived. */
function reloadPage() {
  function reload() {
    location.reload(); // given the event as its argument, Firefox would skip the saved copy
  }
  if (navigator.serviceWorker) navigator.serviceWorker.addEventListener("controllerchange", reload);
  reload();
}

/** The server has gone, or was upgraded since it sent the page. */
function startAgain() {
  var probe = new XMLHttpRequest();
  var hasSavedCopy = "serviceWorker" in navigator && navigator.serviceWorker.controller;
  var visit = /** @type {any} */ (performance.getEntriesByType("navigation")[0]);
  // If a reload has not helped, a proxy may be at fault: do not ask it every second for ever.
  var wait = visit && visit.type === "reload" ? 10000 : 1000;
  showNotice("not-loaded");
  probe.open("HEAD", "./");
  probe.timeout = 10000;
  probe.onloadend = function retry() {
    if (probe.status === 200 || hasSavedCopy) setTimeout(reloadPage, wait);
    else setTimeout(startAgain, 2000);
  };
  probe.send();
}

/** The browser has waited for the sheets by now. @param {any} link */
function hasLoaded(link) {
  try {
    return link.sheet.cssRules.length > 0;
  } catch (_failed) {
    return false;
  }
}

function startClient() {
  var main = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=modulepreload]"));
  var script = document.createElement("script");
  script.type = "module";
  script.src = main.href;
  script.onerror = startAgain;
  document.head.appendChild(script);
}

if (!isRecentBrowser()) showNotice("too-old");
else if (
  Array.from(document.querySelectorAll("link[rel=stylesheet][href^=builds]")).every(hasLoaded)
)
  startClient();
else startAgain();
