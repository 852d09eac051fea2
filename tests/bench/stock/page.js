// The yardstick: Pyodide as it comes, with micropip and the engine's source.

new Worker("worker.js", { type: "module" }).onmessage = async () => {
  performance.mark("war:engine");
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  performance.mark("war:offline");
};
