// Runs in a tab that outlives the tests. It keeps the workers that the page asks for, started and warm, and lends
// them to one test's page after another. borrower.js is the other end.

/** The workers that have been started, by what they are for. */
const kept = new Map();
/** A function for each loan, which ends it. */
const loans = new Set();
let lastId = 0;

/** Returns the worker of this name. If there is none, it is started with the messages of `setup`. */
function workerFor(name, url, setup) {
  if (kept.has(name)) return kept.get(name);
  const worker = new Worker(url, { type: "module" });
  const entry = { worker, listener: () => {} };
  entry.drop = () => {
    worker.terminate();
    if (kept.get(name) === entry) kept.delete(name);
  };
  /** Settles once the worker has replied to all that it owes a reply to. */
  entry.idle = new Promise((resume) => {
    entry.onIdle = resume;
  });
  let unanswered = setup.length;
  worker.onmessage = ({ data }) => {
    if (data.ready && name === "clang" && --unanswered) return;
    if ("fatal" in data) entry.drop();
    if (!data.ready) entry.listener(data);
    if (!data.isRunning) entry.onIdle();
  };
  worker.onerror = ({ message }) => worker.onmessage({ data: { fatal: message } });
  for (const message of setup) worker.postMessage(message);
  kept.set(name, entry);
  return entry;
}

/** There is one solver for each number of parts. So a call finds only the modules that this page has fetched, and
 * an import that the build did not foresee still fails. */
function lendSolver(port, url, role) {
  const [setup, parts, jobs] = [[role], [], new Map()];
  const send = ({ solver, id }, message) =>
    solver.idle.then(() => solver.worker.postMessage({ ...message, id }));

  function begin(pagesId) {
    const name = `solver of ${parts.length} parts`;
    const isNew = !kept.has(name);
    const solver = workerFor(name, url, setup);
    if (isNew) send({ solver }, { parts: [...parts] });
    // Every page counts its calls from 1, and a late reply to the last page must not be taken for this one's.
    jobs.set(pagesId, { solver, id: ++lastId });
    solver.listener = (message) => {
      const [id] = [...jobs].find(([, job]) => job.id === message.id) ?? [];
      if (id || "fatal" in message) port.postMessage({ ...message, id });
    };
  }

  const end = () => {
    for (const job of jobs.values()) send(job, {});
    port.close();
  };
  loans.add(end);
  port.onmessage = ({ data }) => {
    if (data.terminate) return end();
    if (data.parts) return parts.push(...data.parts);
    if (data.wasm) {
      window.pyodideModule = data.wasm;
      setup.push(data);
      return port.postMessage({ ready: true });
    }
    if (data.call) begin(data.id);
    if (jobs.has(data.id)) send(jobs.get(data.id), data);
  };
}

/** A runner may still be at work for the last page, so this one gets it only after that. */
async function lendRunner(port, url, first) {
  const [name, setup] = [first.role, [first]];
  loans.add(() => port.close());
  while (name === "clang" && !setup.at(-1).sysroot) {
    port.postMessage({ ready: true });
    const { data } = await new Promise((take) => {
      port.onmessage = take;
    });
    setup.push(data);
  }
  let runner = workerFor(name, url, setup);
  port.onmessage = ({ data }) => {
    if (data.terminate) return runner.drop();
    runner.idle = new Promise((resume) => {
      runner.onIdle = resume;
    });
    runner.worker.postMessage(data);
  };
  await runner.idle;
  runner = workerFor(name, url, setup); // a new one, if that work has ended it
  await runner.idle;
  runner.listener = (message) => port.postMessage(message);
  port.postMessage({ ready: true });
}

addEventListener("message", ({ data: url, ports: [port] }) => {
  port.onmessage = ({ data }) =>
    (data.role === "solver" ? lendSolver : lendRunner)(port, url, data);
});

/** Cancel what the last page asked for. The next page that loads may borrow the solver if `isOffered`. */
window.endLoans = (isOffered) => {
  for (const end of loans) end();
  loans.clear();
  window.isSolverOffered = isOffered;
};
