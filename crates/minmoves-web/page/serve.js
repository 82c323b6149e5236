// Shows the built site on this machine alone: node serve.js PORT

import console from "node:console";
import { argv } from "node:process";
import { URL, fileURLToPath } from "node:url";

import { context } from "esbuild";

const servedir = fileURLToPath(new URL("../../../target/web", import.meta.url));
const server = await context({});
const { port } = await server.serve({ servedir, host: "127.0.0.1", port: Number(argv[2]) });
console.log(`Open http://127.0.0.1:${port}/ in a browser. Ctrl-C ends this.`);
