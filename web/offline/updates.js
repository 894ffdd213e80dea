// Installs the service worker, and offers a new version when one has arrived whole.

import { isSingleFile } from "../engine/assets.js";
import { notify } from "../ui/notices.js";
import { redrawSoon } from "../ui/redraw.js";

export const offline = { isReady: false };

/** @param {() => Promise<unknown>} save called before the page reloads */
export async function keepForOffline(save) {
  offline.isReady = isSingleFile();
  if (offline.isReady) return;
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");
    const offer = () => {
      const { waiting } = registration;
      if (!waiting || !workers.controller) return;
      const update = async () => {
        await save();
        if (waiting.state !== "installed") return location.reload(); // another tab was first
        workers.addEventListener("controllerchange", () => location.reload());
        waiting.postMessage("take over");
      };
      notify("update_ready", { actions: [["update_now", update]] });
    };
    const follow = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", follow);
    follow();
    offer();
    await workers.ready;
    offline.isReady = true;
    redrawSoon();
  } catch {
    // Without a service worker the page still works online, and does not claim otherwise.
  }
}
