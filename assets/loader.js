// Starts Brython and hands over to py/router.py. It also fetches scripts for the Python side.
"use strict";

window.nightArcade = (() => {
  // The release build replaces this object with its own files.
  const site = {
    runtime: ["assets/runtime/brython.js", "assets/runtime/brython_stdlib.js"],
    fallback: {
      "https://cdn.jsdelivr.net/npm/brython@3.14.3/brython.js":
        "sha384-s6pF4g20mgoj/x5x6s3SeZzfzkPtoZf4HBIm1C2UACzQw2D4cyRx7iCMdH+4CJ6s",
      "https://cdn.jsdelivr.net/npm/brython@3.14.3/brython_stdlib.js":
        "sha384-dypd56ShC5UQaUL4HSO7tia4D8LpOJAkVCblScAB+9uGiOfZahQCBbF06L3kE4wq",
    },
  };
  const root = document.documentElement;
  const fetched = new Map();
  const modules = {};
  const data = {};

  function addScript(src, integrity) {
    if (!fetched.has(src)) {
      fetched.set(src, new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src, async: false });
        if (integrity) Object.assign(script, { integrity, crossOrigin: "anonymous" });
        script.onload = resolve;
        script.onerror = () => {
          fetched.delete(src);
          script.remove();
          reject(new Error(`Could not load ${src}`));
        };
        document.head.append(script);
      }));
    }
    return fetched.get(src);
  }

  function load(names, finish) {
    const files = names.filter((name) => name.includes("/")).map((name) => `assets/bundle/${name}.js`);
    Promise.all(files.map((file) => addScript(file))).then(() => finish(true), () => finish(false));
  }

  async function start() {
    const code = addScript("assets/bundle/py.js");
    try {
      for (const file of site.runtime) await addScript(file);
    } catch {
      await Promise.all(Object.entries(site.fallback).map((entry) => addScript(...entry)));
    }
    await code;
    if (document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
    }
    __BRYTHON__.parse_options({ indexedDB: false });
    __BRYTHON__.loadBrythonPackage(modules);
    __BRYTHON__.importModule("router");
  }

  root.dataset.loading = /^#?\/?$/.test(location.hash) ? "home" : "screen";
  start().catch(() => { root.dataset.loading = "failed"; });
  return { modules, data, load };
})();
