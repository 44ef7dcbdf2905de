use crate::texture::Layout;
use crate::{Font, PPtr, Pixels, RectTransform, Version, write_string};

fn words(out: &mut Vec<u8>, values: &[u32]) {
    out.extend(values.iter().flat_map(|value| value.to_le_bytes()));
}

/// A TextAsset of Unity 2017.1 or later.
pub fn text_asset(name: &str, script: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    write_string(&mut out, name.as_bytes());
    write_string(&mut out, script);
    out
}

/// An empty Font to fill in and turn into bytes, with the tail that its version of Unity expects.
pub fn font(unity_version: &str, name: &str) -> Font {
    let mut tail = Vec::new();
    words(&mut tail, &[0, 1]); // normal style, one family name
    write_string(&mut tail, name.as_bytes());
    words(&mut tail, &[0, 0]); // no fallbacks, smooth rendering
    match Version::parse(unity_version) {
        version if version >= Version(2018, 1, 0) => tail.extend([0, 1]), // new bounds, rounded advances
        version if version >= Version(2017, 2, 1) => tail.push(0),
        _ => {}
    }
    Font { name: name.into(), tracking: 1.0, padding: 1, pixel_scale: 0.1, tail, ..Font::default() }
}

/// A Texture2D that holds its pixels.
pub fn texture(unity_version: &str, name: &str, pixels: &Pixels) -> Vec<u8> {
    texture_object(unity_version, name, pixels, None)
}

/// A Texture2D whose pixels the caller stores at `offset` of the file or entry `path`.
pub fn streamed_texture(unity_version: &str, name: &str, pixels: &Pixels, path: &str, offset: u64) -> Vec<u8> {
    texture_object(unity_version, name, pixels, Some((path, offset)))
}

fn texture_object(unity_version: &str, name: &str, pixels: &Pixels, stream: Option<(&str, u64)>) -> Vec<u8> {
    let layout = Layout::of(Version::parse(unity_version));
    let zeros = |out: &mut Vec<u8>, count: usize| out.resize(out.len() + count, 0);
    let size = pixels.data().len() as u32;

    let mut out = Vec::new();
    write_string(&mut out, name.as_bytes());
    zeros(&mut out, layout.fallback);
    words(&mut out, &[pixels.width(), pixels.height(), size]);
    zeros(&mut out, layout.mips_stripped);
    words(&mut out, &[pixels.format() as u32, pixels.mip_count()]);
    zeros(&mut out, 4 + 8 * usize::from(layout.has_limit_group) + layout.streaming_priority);
    words(&mut out, &[1, 2]); // one image, two dimensions
    zeros(&mut out, layout.sampler + 8 + 4 * usize::from(layout.has_platform_blob));
    write_string(&mut out, if stream.is_some() { &[] } else { pixels.data() });
    let (path, offset) = stream.unwrap_or_default();
    out.extend(&offset.to_le_bytes()[..layout.stream_offset]);
    words(&mut out, &[if stream.is_some() { size } else { 0 }]);
    write_string(&mut out, path.as_bytes());
    out
}

/// A MonoScript of Unity 2017.
pub fn mono_script(namespace: &str, class_name: &str, assembly: &str) -> Vec<u8> {
    let mut out = Vec::new();
    write_string(&mut out, class_name.as_bytes());
    out.extend([0; 20]); // execution order and hash
    for name in [class_name, namespace, assembly] {
        write_string(&mut out, name.as_bytes());
    }
    out.push(0); // not an editor script
    out
}

/// An active GameObject with one component, of Unity 5.5 or later.
pub fn game_object(name: &str, component: i64) -> Vec<u8> {
    let mut out = Vec::new();
    words(&mut out, &[1]);
    PPtr { file: 0, path_id: component }.write(&mut out);
    words(&mut out, &[5]); // the UI layer
    write_string(&mut out, name.as_bytes());
    out.extend([0, 0, 1]); // no tag, active
    out
}

/// A Transform with no children listed, or with `rect` a RectTransform. A root's parent is 0.
pub fn transform(game_object: i64, parent: i64, rect: Option<RectTransform>) -> Vec<u8> {
    let mut out = Vec::new();
    PPtr { file: 0, path_id: game_object }.write(&mut out);
    words(&mut out, &[0f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_bits)); // as its parent lies
    words(&mut out, &[0]);
    PPtr { file: 0, path_id: parent }.write(&mut out);
    for pair in rect.iter().flat_map(|it| [it.anchor_min, it.anchor_max, it.position, it.size, it.pivot]) {
        words(&mut out, &pair.map(f32::to_bits));
    }
    out
}

/// A UI.Text of Unity 2017.
pub fn ui_text(game_object: i64, script: PPtr, font: PPtr, text: &str) -> Vec<u8> {
    let mut out = Vec::new();
    PPtr { file: 0, path_id: game_object }.write(&mut out);
    words(&mut out, &[1]); // enabled
    script.write(&mut out);
    write_string(&mut out, b"");
    PPtr::default().write(&mut out); // material
    words(&mut out, &[1f32.to_bits(); 4]); // white
    words(&mut out, &[1, 0]); // a raycast target, no calls
    write_string(&mut out, b"UnityEngine.UI.MaskableGraphic+CullStateChangedEvent, UnityEngine.UI");
    font.write(&mut out);
    // Size, style, best fit and its range, alignment, by geometry, rich text, both overflows, line spacing.
    words(&mut out, &[24, 0, 0, 10, 40, 4, 0, 1, 0, 0, 1f32.to_bits()]);
    write_string(&mut out, text.as_bytes());
    out
}
