// The yardstick for our worker: the same files from the HTTP cache, with no layer over the spine.

new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("war:engine");
