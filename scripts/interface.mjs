// `npm run embed:ui`: what cargo runs before a release build, which may start from a bare checkout.
import { installNodePackages } from "./install.mjs";
import { npm } from "./run.mjs";

installNodePackages();
npm("run", "build:ui");
