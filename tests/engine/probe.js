// Drives a Unity WebGL player's C# API from JavaScript, through the IL2CPP functions that engine.py exports.
let X, Module;
const ASSEMBLIES = [
  "UnityEngine.CoreModule",
  "UnityEngine.UI",
  "UnityEngine.UIModule",
  "UnityEngine.TextRenderingModule",
  "UnityEngine.AssetBundleModule",
  "UnityEngine.UnityWebRequestModule",
  "UnityEngine.UnityWebRequestAssetBundleModule",
  "Unity.TextMeshPro",
  "mscorlib",
];
const mem = () => new DataView(Module.HEAPU8.buffer),
  u32 = (p) => mem().getUint32(p, true),
  f32 = (p) => mem().getFloat32(p, true);
const cstr = (p) => new TextDecoder().decode(Module.HEAPU8.slice(p, Module.HEAPU8.indexOf(0, p)));
const alloc = (n) => {
  const p = Module._malloc(n);
  Module.HEAPU8.fill(0, p, p + n);
  return p;
};
const utf8 = (s) => {
  const b = new TextEncoder().encode(s),
    p = alloc(b.length + 1);
  Module.HEAPU8.set(b, p);
  return p;
};
const frames = async (n = 2) => {
  while (n--) await new Promise(requestAnimationFrame);
};
const typeName = (t) => cstr(X.type_get_name(t));

class Ref {
  constructor(p, klass = u32(p)) {
    this.p = p;
    this.klass = klass;
    if (p) X.gchandle_new(p, 1);
  }
  get kind() {
    return cstr(X.class_get_name(this.klass));
  }
  get type() {
    return new Ref(X.type_get_object(X.class_get_type(this.klass)));
  }
  *methods(name) {
    for (let k = this.klass; k; k = X.class_get_parent(k))
      for (let it = alloc(4), m = X.class_get_methods(k, it); m; m = X.class_get_methods(k, it))
        if (cstr(u32(m + 8)) === name && !X.method_is_generic(m)) yield m;
  }
  call(name, ...args) {
    const fits = (a, t) =>
      (typeof a === "string") === (typeName(t) === "System.String") &&
      (!(a instanceof Ref) || X.class_is_subclass_of(a.klass, X.class_from_il2cpp_type(t), 1));
    const m = [...this.methods(name)].find(
      (m) => X.method_get_param_count(m) === args.length && args.every((a, i) => fits(a, X.method_get_param(m, i))),
    );
    if (!m) throw Error(`${this.kind}.${name}/${args.length} is not in this player`);
    const list = alloc(4 * args.length + 4),
      thrown = alloc(4);
    args.forEach((a, i) => {
      const p = argument(a, typeName(X.method_get_param(m, i)));
      mem().setUint32(list + 4 * i, p, true);
    });
    const out = X.runtime_invoke(m, this.p, list, thrown);
    if (u32(thrown)) throw Error(new Ref(u32(thrown)).call("ToString"));
    return value(out);
  }
  get(name) {
    return this.call(`get_${name}`);
  }
  set(fields) {
    for (const [k, v] of Object.entries(fields)) this.call(`set_${k}`, v);
    return this;
  }
  field(name) {
    return this.p + u32(X.class_get_field_from_name(this.klass, utf8(name)) + 12);
  }
  floats(n) {
    return Array.from({ length: n }, (_, i) => f32(this.p + 8 + 4 * i));
  }
  get items() {
    return Array.from({ length: X.array_length(this.p) }, (_, i) => value(u32(this.p + 16 + 4 * i)));
  }
  get bytes() {
    return Module.HEAPU8.slice(this.p + 16, this.p + 16 + X.array_length(this.p));
  }
  // The rows of a List<struct>, each as its address.
  get rows() {
    const a = u32(this.p + 8),
      size = X.array_element_size(u32(a));
    return Array.from({ length: u32(this.p + 12) }, (_, i) => a + 16 + size * i);
  }
}
function argument(a, type) {
  if (a === null) return 0;
  if (a instanceof Ref) return X.class_is_valuetype(a.klass) ? a.p + 8 : a.p;
  if (typeof a === "string") return X.string_new(utf8(a));
  const p = alloc(64);
  if (Array.isArray(a) || type === "System.Single")
    for (const [i, v] of [a].flat().entries()) mem().setFloat32(p + 4 * i, v, true);
  else mem().setInt32(p, +a, true);
  return p;
}
function value(p) {
  if (!p) return null;
  const r = new Ref(p);
  switch (r.kind) {
    case "String":
      return new TextDecoder("utf-16le").decode(Module.HEAPU8.slice(p + 12, p + 12 + 2 * u32(p + 8)));
    case "Boolean":
      return !!Module.HEAPU8[p + 8];
    case "Single":
      return f32(p + 8);
    case "Int32":
      return u32(p + 8) | 0;
    default:
      return X.class_is_enum(r.klass) ? u32(p + 8) | 0 : r;
  }
}
function C(full) {
  const dot = full.lastIndexOf(".");
  for (const name of ASSEMBLIES) {
    const a = X.domain_assembly_open(X.domain_get(), utf8(`${name}.dll`));
    const k = a && X.class_from_name(X.assembly_get_image(a), utf8(full.slice(0, dot)), utf8(full.slice(dot + 1)));
    if (k) return new Ref(0, k);
  }
  throw Error(`no class ${full}`);
}
const U = (name) => C(`UnityEngine.${name}`);
const make = (c, ...args) => {
  const r = new Ref(X.object_new(c.klass));
  r.call(".ctor", ...args);
  return r;
};
const add = (go, name) => go.call("AddComponent", (name.startsWith("TMPro.") ? C(name) : U(name)).type);
const resource = (path, kind) => U("Resources").call("Load", path, U(kind).type);
const instance = (id) => U("Object").call("FindObjectFromInstanceID", id);
const sha = async (bytes) =>
  [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))]
    .map((b) => b.toString(16).padStart(2, "0"))
    .join("");

async function done(operation) {
  for (const began = Date.now(); !operation.get("isDone"); await frames(1))
    if (Date.now() - began > 20000) throw Error("the engine never finished loading");
}
async function bundle(url) {
  const request = U("Networking.UnityWebRequestAssetBundle").call("GetAssetBundle", new URL(url, location).href);
  const sent = request.call("SendWebRequest");
  await done(sent);
  const b = request.get("downloadHandler").get("assetBundle");
  if (!b) return null;
  const all = b.call("LoadAllAssetsAsync");
  await done(all);
  return { assets: all.get("allAssets").items, unload: () => b.call("Unload", true) };
}

let stage;
function clear(colour = [0.1, 0.12, 0.2, 1]) {
  if (stage) stage.call("SetActive", false);
  stage = make(U("GameObject"), "stage");
  add(stage, "Canvas").set({ renderMode: 0, sortingOrder: 32000 });
  widget("UI.RawImage", 0, 0, 4000, 4000).set({ color: colour });
}
function widget(kind, x, y, w, h) {
  const go = make(U("GameObject"), kind),
    graphic = add(go, kind),
    rect = go.get("transform");
  rect.call("SetParent", stage.get("transform"), false);
  rect.set({ anchorMin: [0, 1], anchorMax: [0, 1], pivot: [0, 1], anchoredPosition: [x, -y], sizeDelta: [w, h] });
  return graphic;
}
function label(font, text, x, y, { size = 0, width = 3000, height = 2000, colour = [1, 1, 1, 1] } = {}) {
  const t = widget("UI.Text", x, y, width, height);
  if (font) t.set({ font });
  return t.set({ fontSize: size, text, color: colour });
}
function meshLabel(font, text, x, y, { size = 32, width = 3000, height = 200 } = {}) {
  return widget("TMPro.TextMeshProUGUI", x, y, width, height).set({ font, fontSize: size, text });
}
// What TextGenerator makes of a label's text, wrapped at the label's width.
function layout(t, text = t.get("text")) {
  t.set({ text });
  const g = t.get("cachedTextGenerator"),
    rect = t.get("rectTransform").get("rect").floats(4);
  g.call("Populate", text, t.call("GetGenerationSettings", rect.slice(2)));
  return {
    width: t.get("preferredWidth"),
    height: t.get("preferredHeight"),
    lines: g.get("lines").rows.map((p) => ({ start: u32(p), height: u32(p + 4), top: f32(p + 8) })),
    advances: g.get("characters").rows.map((p) => f32(p + 8)),
    corners: g.get("verts").rows.map((p) => [f32(p), f32(p + 4)]),
  };
}
function hideGame() {
  for (const go of U("Object").call("FindObjectsOfType", U("GameObject").type, false).items)
    go.call("SetActive", false);
}

async function boot() {
  window.DCL = new Proxy({}, { get: (o, k) => o[k] ?? (() => {}) }); // The host page that this game expects.
  window.alert = console.error;
  const game = await createUnityInstance(document.querySelector("canvas"), {
    dataUrl: "/unity.data",
    frameworkUrl: "/unity.framework.js",
    codeUrl: "/unity.wasm",
    webglContextAttributes: { preserveDrawingBuffer: true },
  });
  Module = game.Module;
  X = new Proxy({}, { get: (_, name) => Module.asm[`probe_${name}`] });
  await frames(3);
}
