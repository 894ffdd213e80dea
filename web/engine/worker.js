// The worker's entry. Its first message says whether it is the solver or runs the user's program.

import { serveJobs } from "./worker-jobs.js";
import { serveRuns } from "./worker-runs.js";

self.onmessage = ({ data }) => {
  (data.role === "solver" ? serveJobs : serveRuns)(data).then(
    () => postMessage({ ready: true }),
    (error) => postMessage({ fatal: String(error) }),
  );
};
