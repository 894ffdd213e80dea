// Installs the service worker, looks for a new version, and offers it when it has arrived whole.

import { isSingleFile } from "../engine/assets.js";
import { notify } from "../ui/notices.js";
import { redrawSoon } from "../ui/redraw.js";

const CHECK_EVERY_MS = 30 * 60_000;

/** A page is outdated once another tab has installed a new version, which removes this one's files. */
export const offline = { isReady: false, isOutdated: false };

// This listens from the start, since the update may come before this tab has finished loading.
let isControlled = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  offline.isOutdated = isControlled;
  isControlled = true;
  redrawSoon();
});

/** @param {() => Promise<unknown>} save called before the page reloads */
export async function keepForOffline(save) {
  offline.isReady = isSingleFile();
  if (offline.isReady) return;
  try {
    offerUpdates(await navigator.serviceWorker.register("sw.js"), save);
    await navigator.serviceWorker.ready;
    offline.isReady = true;
    redrawSoon();
  } catch {
    // Without a service worker the page still works online, and does not claim otherwise.
  }
}

/** @param {ServiceWorkerRegistration} registration @param {() => Promise<unknown>} save */
function offerUpdates(registration, save) {
  const update = async () => {
    await save();
    const { waiting } = registration;
    if (!waiting) return location.reload(); // another tab was first
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take over");
  };
  const offer = () => notify("update_ready", { actions: [["update_now", update]] });
  const offerIfWaiting = () => registration.waiting && registration.active && offer();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();

  navigator.serviceWorker.addEventListener("controllerchange", () => offline.isOutdated && offer());

  const check = () => document.hidden || registration.update().catch(() => {}); // offline
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
}
