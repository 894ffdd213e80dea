// Runs before the page's own script, and in its frames. The page gets a port to lender.js in place of each worker.
// Only a test's first page borrows the solver: after a reload it starts its own, which remembers nothing. The runners,
// which are started in frames, are always borrowed.

{
  const lender = top.opener;
  const isBorrowing = window !== top || lender.isSolverOffered;
  if (window === top) lender.endLoans(false);
  if (isBorrowing) {
    const borrow = (_, [url]) => {
      const { port1, port2 } = new MessageChannel();
      lender.postMessage(url, "*", [port2]);
      return Object.assign(port1, { terminate: () => port1.postMessage({ terminate: true }) });
    };
    window.Worker = new Proxy(Worker, { construct: borrow });
    if (lender.pyodideModule) WebAssembly.compileStreaming = async () => lender.pyodideModule;
  }
}
