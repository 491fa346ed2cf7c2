// Piscina would load an ES module with `require`, and Node 20 crashes if the thread is ended in the middle of that.
module.exports = import("./thread.ts").then((thread) => thread.default);
