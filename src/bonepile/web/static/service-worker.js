/**
 * Keeps one whole build on the device, so that the client opens with no server.
 * It answers only for the page and for files under `builds/`, and never sees a table's state.
 */

/**
 * @typedef {{messages: object, english: object}} Catalogue
 * @typedef {object} Bundle See `builds.py`.
 * @property {string} page
 * @property {Record<string, string>} types
 * @property {Record<string, string>} files
 * @property {Record<string, Record<string, Catalogue>>} words By language and area.
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} Extendable
 * @typedef {Extendable & {request: Request, respondWith: (answer: Promise<Response>) => void}} Fetching
 */

/** The server fills this in, so each build has a worker of its own. */
const BUILD = "BUILD_NAME";
const PAGE_PATIENCE = 3000;
/** The one before serves the tabs that were open during an upgrade. */
const BUILDS_KEPT = 2;

/** The types of a worker's scope cannot be checked together with those of a page. @type {any} */
const worker = self;
const root = new URL(worker.registration.scope);
const openCache = () => caches.open(`bonepile ${root.pathname}`);
const bundleAddress = (/** @type {string} */ build) => `${root}builds/${build}/bundle.json`;

/** @type {Map<string, Promise<{bundle: Bundle, headers: Headers} | null>>} */
const opened = new Map();

worker.addEventListener("install", (/** @type {Extendable} */ event) => {
  event.waitUntil(saveBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {Extendable} */ event) => {
  event.waitUntil(Promise.all([dropOldBuilds(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (/** @type {Fetching} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root.href)) return;
  const path = new URL(request.url).pathname.slice(root.pathname.length);
  const [, build, name] = /^builds\/(\w+)\/static\/(.+)$/.exec(path) ?? [];
  if (build) event.respondWith(savedFile(build, name).then((file) => file ?? fetch(request)));
  else if (!path && request.mode === "navigate") event.respondWith(newestPage(event));
});

/** A build is one entry of the cache, so a download that is cut off leaves nothing. */
async function saveBuild() {
  const [cache, address] = [await openCache(), bundleAddress(BUILD)];
  const answer =
    (await cache.match(address, { ignoreVary: true })) ??
    (await fetch(address, { cache: "no-store" }));
  const text = await answer.text();
  if (!JSON.parse(text).page.includes(BUILD)) throw new Error(`${address} is not that build`);
  const policy = answer.headers.get("Content-Security-Policy") ?? "";
  await cache.put(address, new Response(text, { headers: { "Content-Security-Policy": policy } }));
}

async function dropOldBuilds() {
  const cache = await openCache();
  for (const saved of (await cache.keys()).slice(0, -BUILDS_KEPT)) {
    if (saved.url !== bundleAddress(BUILD)) await cache.delete(saved);
  }
}

/** @param {string} build */
async function savedBuild(build) {
  if (!opened.has(build)) opened.set(build, readBuild(build));
  const saved = await opened.get(build);
  if (!saved) opened.delete(build);
  return saved;
}

/** @param {string} build */
async function readBuild(build) {
  try {
    const saved = await (await openCache()).match(bundleAddress(build));
    return saved ? { bundle: await saved.json(), headers: saved.headers } : null;
  } catch {
    return null; // broken storage must not stand between the page and the server
  }
}

/** The server's, unless it fails or hangs, or a proxy answers that it is down. @param {Fetching} event */
async function newestPage(event) {
  const asked = fetch(event.request);
  const saved = await savedBuild(BUILD);
  if (!saved) {
    event.waitUntil(saveBuild().catch(() => {}));
    return asked;
  }
  const whole = asked.then(async (answer) => {
    await answer.clone().arrayBuffer();
    return answer.status < 500 ? answer : null;
  });
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, PAGE_PATIENCE, null));
  const answer = await Promise.race([whole.catch(() => null), late]);
  if (answer) return answer;
  const headers = new Headers(saved.headers);
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(saved.bundle.page.replace("<html", "<html data-offline"), { headers });
}

/** @param {string} build @param {string} name */
async function savedFile(build, name) {
  const bundle = (await savedBuild(build))?.bundle;
  if (!bundle) return null;
  const [, language, areas] = /^words\/([^/]+)\/(.+)\.json$/.exec(name) ?? [];
  const text = language ? savedWords(bundle, language, areas.split("+")) : bundle.files[name];
  if (typeof text !== "string") return null;
  const type = bundle.types[name.slice(name.lastIndexOf("."))];
  return new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } });
}

/** What the server would answer. @param {Bundle} bundle @param {string} wanted @param {string[]} areas */
function savedWords({ words }, wanted, areas) {
  const tag = wanted.toLowerCase();
  const named = (/** @type {string} */ name) =>
    Object.keys(words).find((language) => language.toLowerCase() === name);
  const own = words[named(tag) ?? named(tag.split("-")[0]) ?? "en"];
  const joined = (/** @type {keyof Catalogue} */ part) =>
    Object.assign({}, ...areas.map((area) => own[area]?.[part]));
  return JSON.stringify({
    ...own.language,
    messages: joined("messages"),
    english: joined("english"),
  });
}
