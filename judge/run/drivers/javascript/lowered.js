// What the judge rewrites `import`, `export`, enums and namespaces into calls of.
"use strict";

/** @param {object} target */
function exporter(target) {
  return (/** @type {Record<string, () => unknown>} */ getters) => {
    for (const [name, get] of Object.entries(getters)) {
      Object.defineProperty(target, name, { get, enumerable: true, configurable: true });
    }
  };
}

/** @param {object | undefined} earlier @param {(exportNames: ReturnType<typeof exporter>) => void} body */
function namespace(earlier = {}, body) {
  body(exporter(earlier));
  return earlier;
}

/** Gives the function that adds each member in turn. @param {Record<string, unknown>} members */
function enumeration(members) {
  let next = 0;
  return (/** @type {string} */ name, /** @type {unknown} */ value = next) => {
    members[name] = value;
    if (typeof value === "number") [members[value], next] = [name, value + 1];
    return value;
  };
}

/** @param {string} file @param {{ exports: any }} own @param {((name: string) => any) & { main: unknown }} require */
function scope(file, own, require) {
  return {
    /** @param {Record<string, () => unknown>} getters */
    $judgeExport(getters) {
      Object.defineProperty(own.exports, "__esModule", { value: true });
      exporter(own.exports)(getters);
    },
    $judgeExportAll(/** @type {string} */ name) {
      Object.assign(own.exports, require(name));
    },
    $judgeImport(/** @type {string} */ name) {
      const imported = require(name);
      if (imported.__esModule) return imported;
      return new Proxy(imported, { get: (_, key) => (key === "default" ? imported : imported[key]) });
    },
    $judgeMeta: { url: `file://${file}`, filename: file, main: require.main === own },
    $judgeEnum: enumeration,
    $judgeNamespace: namespace,
  };
}

module.exports = { scope };
