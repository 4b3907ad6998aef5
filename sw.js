// A service worker only controls its own folder, so this stub sits beside index.html.
importScripts("pkg/offline.js");
