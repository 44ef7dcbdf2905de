//! Unity's containers and the objects that a translation touches. This crate knows no game.
//!
//! A [`Container`] is a file on disk: one loose [`SerializedFile`], or a UnityFS bundle of them. Neither is ever
//! loaded whole. Writing takes new bytes for some objects and passes every other byte through, so a file with no
//! replacements comes out identical. The object types parse the fields we need and keep the rest as they found it.
//! Script objects differ from game to game, and are read through a [`Layout`].

pub mod build;
mod bundle;
pub mod class;
mod container;
mod cursor;
mod error;
mod font;
mod layout;
mod scene;
mod script;
mod serialized;
mod source;
mod splice;
mod sprite;
mod text_asset;
mod texture;
mod version;

pub use container::Container;
pub use cursor::{Cursor, write_string};
pub use error::{Damage, Error, Feature, Result};
pub use font::{CharacterInfo, Font, Kerning, Rect};
pub use image::RgbaImage;
pub use layout::{
    ClassName, Classes, Field, Hit, Item, Layout, MAX_DEPTH, Number, Path, Record, Shape, Step, Value, Want, splice,
    string_bytes,
};
pub use scene::{GameObject, Hierarchy, RectTransform, Transform};
pub use script::{MonoBehaviour, MonoScript, PPtr};
pub use serialized::{Object, Replacements, SerializedFile};
pub use sova_model::MAX_FILE_SIZE;
pub use sprite::{Frame, Sprite, atlas_frames};
pub use text_asset::TextAsset;
pub use texture::{Area, ForeignFormat, MAX_TEXTURE_SIDE, Pixels, Texture2D, TextureFormat};
pub use version::Version;
