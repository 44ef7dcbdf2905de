// `npm run package:installers`: builds the players' installers alone, on Linux.
import { buildInstallers } from "./installers.mjs";

for (const program of buildInstallers()) console.log(`Wrote ${program}`);
