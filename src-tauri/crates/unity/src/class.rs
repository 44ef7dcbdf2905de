//! Unity's class ids.

pub const GAME_OBJECT: i32 = 1;
pub const TRANSFORM: i32 = 4;
pub const MATERIAL: i32 = 21;
pub const TEXTURE_2D: i32 = 28;
pub const TEXT_ASSET: i32 = 49;
pub const MONO_BEHAVIOUR: i32 = 114;
pub const MONO_SCRIPT: i32 = 115;
pub const FONT: i32 = 128;
pub const SPRITE: i32 = 213;
pub const RECT_TRANSFORM: i32 = 224;
pub const SPRITE_ATLAS: i32 = 687_078_895;

/// Id, name, and the offset of the object's own name where that is fixed.
const KNOWN: &[(i32, &str, Option<usize>)] = &[
    (GAME_OBJECT, "GameObject", None),
    (TRANSFORM, "Transform", None),
    (21, "Material", Some(0)),
    (TEXTURE_2D, "Texture2D", Some(0)),
    (43, "Mesh", Some(0)),
    (48, "Shader", Some(0)),
    (TEXT_ASSET, "TextAsset", Some(0)),
    (74, "AnimationClip", Some(0)),
    (83, "AudioClip", Some(0)),
    (89, "Cubemap", Some(0)),
    (91, "AnimatorController", Some(0)),
    (MONO_BEHAVIOUR, "MonoBehaviour", Some(28)),
    (MONO_SCRIPT, "MonoScript", Some(0)),
    (FONT, "Font", Some(0)),
    (142, "AssetBundle", Some(0)),
    (SPRITE, "Sprite", Some(0)),
    (222, "CanvasRenderer", None),
    (223, "Canvas", None),
    (RECT_TRANSFORM, "RectTransform", None),
    (SPRITE_ATLAS, "SpriteAtlas", Some(0)),
];

/// What Unity calls the class, for the common ones.
pub fn name(class_id: i32) -> Option<&'static str> {
    KNOWN.iter().find(|known| known.0 == class_id).map(|known| known.1)
}

pub(crate) fn name_offset(class_id: i32) -> Option<usize> {
    KNOWN.iter().find(|known| known.0 == class_id)?.2
}
