// Starts the client, or tells a browser that it is too old. This is ES5, for that browser to read.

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

function startClient() {
  var script = document.createElement("script");
  script.type = "module";
  script.src = "static/main.js";
  document.head.appendChild(script);
}

function showTooOld() {
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  notice.removeAttribute("hidden");
}

if (isRecentBrowser()) startClient();
else showTooOld();
