// `npm run setup`: installs at once what the tests and lints would otherwise each install for themselves.
import { DEBIAN, installDebianPackages, installRustLinters } from "./install.mjs";
import { installReaders } from "./python.mjs";

installDebianPackages([...new Set(Object.values(DEBIAN).flat())]);
installReaders();
installRustLinters();
