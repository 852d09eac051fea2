addEventListener("install", (event) => {
  const listed = fetch("files.json").then((response) => response.json());
  event.waitUntil(listed.then(async (files) => (await caches.open("stock")).addAll(files)));
});

addEventListener("fetch", (event) => {
  event.respondWith(caches.match(event.request).then((found) => found ?? fetch(event.request)));
});
