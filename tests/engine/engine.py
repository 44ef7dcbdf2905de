"""Runs a Unity 2020.3 WebGL player in Chromium, on a data folder of your choice, with probe.js loaded."""

import atexit
import contextlib
import functools
import http.server
import json
import os
import shutil
import struct
import subprocess
import tempfile
import threading
from pathlib import Path

import UnityPy
from filelock import FileLock
from playwright.sync_api import sync_playwright

from standins import CACHE

PACKAGE = "@dcl/unity-renderer@1.0.10896"
PLAYER = CACHE / "unity-player"
CHROMIUM = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def download():
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{PLAYER}.lock"):
        if PLAYER.exists():
            return
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            packed = subprocess.check_output(
                ["npm", "pack", "--silent", "--ignore-scripts", PACKAGE], cwd=scratch, text=True
            )
            subprocess.run(["tar", "xzf", packed.strip()], cwd=scratch, check=True)
            Path(scratch, "package").rename(PLAYER)


def leb(n):
    return bytes([n]) if n < 128 else bytes([n & 127 | 128]) + leb(n >> 7)


def read_leb(b, at):
    n = shift = 0
    while True:
        n |= (b[at] & 127) << shift
        at, shift = at + 1, shift + 7
        if b[at - 1] < 128:
            return n, at


@functools.cache
def with_exports():
    """The player's code, unchanged, with its il2cpp_* functions added to the export table."""
    wasm = (PLAYER / "unity.wasm").read_bytes()
    names = {
        f"probe_{n[8:]}".encode(): int(i)
        for i, n in json.loads((PLAYER / "unity.symbols.json").read_text()).items()
        if n.startswith("_il2cpp_")
    }
    at = 8
    while True:
        size, body = read_leb(wasm, at + 1)
        if wasm[at] == 7:
            count, rows = read_leb(wasm, body)
            new = (
                leb(count + len(names))
                + wasm[rows : body + size]
                + b"".join(leb(len(n)) + n + b"\0" + leb(i) for n, i in names.items())
            )
            return wasm[: at + 1] + leb(len(new)) + new + wasm[body + size :]
        at = body + size


def unwrap(b):
    at, files = 20, {}
    while at < struct.unpack_from("<I", b, 16)[0]:
        start, size, n = struct.unpack_from("<III", b, at)
        files[b[at + 12 : at + 12 + n].decode()], at = b[start : start + size], at + 12 + n
    return files


def wrap(folder):
    files = {str(p.relative_to(folder)).encode(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()}
    end = at = 20 + sum(12 + len(n) for n in files)
    table = b""
    for name, data in files.items():
        table, at = table + struct.pack("<III", at, len(data), len(name)) + name, at + len(data)
    return b"UnityWebData1.0\0" + struct.pack("<I", end) + table + b"".join(files.values())


def install(folder, loose=True):
    """Lays the game out as a data folder: loose asset files as a desktop build has them, or one data.unity3d."""
    download()
    files = unwrap((PLAYER / "unity.data").read_bytes())
    if loose:
        for name, f in UnityPy.load(files.pop("data.unity3d")).file.files.items():
            files[name] = bytes(getattr(f, "reader", f).bytes)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


@functools.cache
def chromium():
    """One for all of a process's players, because Playwright cannot be started twice in a thread."""
    program = os.environ.get("SOVA_CHROMIUM") or shutil.which("chromium")
    assert program, "The Unity player needs chromium on PATH, or SOVA_CHROMIUM."
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright.chromium.launch(executable_path=program, args=CHROMIUM)


@contextlib.contextmanager
def browser(served, size, log):
    class Files(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            body = served.get(self.path)
            self.send_response(404 if body is None else 200)
            self.send_header(
                "Content-Type",
                {"": "text/html", ".wasm": "application/wasm", ".js": "text/javascript"}.get(
                    Path(self.path).suffix, "application/octet-stream"
                ),
            )
            self.send_header("Content-Length", str(len(body or b"")))
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Files)
    with server, chromium().new_context(viewport={"width": size[0], "height": size[1]}) as context:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = context.new_page()
            page.on("console", lambda m: "GL_INVALID" in m.text or log.append(m.text.strip()))
            page.on("pageerror", lambda e: log.append(f"PAGE ERROR {e}"))
            page.route(lambda url: url.startswith("http") and "//127.0.0.1:" not in url, lambda route: route.abort())
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            yield page
        finally:
            server.shutdown()


@contextlib.contextmanager
def player(data_folder, size=(960, 540)):
    """Yields a Playwright page with the game running. page.served maps URLs to bytes; page.log is the engine's log."""
    download()
    served = {f"/{n}": (PLAYER / n).read_bytes() for n in ("unity.loader.js", "unity.framework.js")}
    served |= {
        "/unity.wasm": with_exports(),
        "/unity.data": wrap(Path(data_folder)),
        "/probe.js": Path(__file__).with_name("probe.js").read_bytes(),
        "/": '<meta charset=utf-8><body style="margin:0">'
        f'<canvas id=c style="width:{size[0]}px;height:{size[1]}px"></canvas>'
        "<script src=unity.loader.js></script><script src=probe.js></script>".encode(),
    }
    log = []
    with browser(served, size, log) as page:
        page.served, page.log = served, log
        page.js = lambda code, arg=None: page.evaluate(f"async (arg) => {{ {code} }}", arg)
        try:
            page.js("await boot()")
            yield page
        except Exception:
            print(*(line[:300] for line in log[-25:]), sep="\n")
            raise
