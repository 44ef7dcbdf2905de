//! The classes of Unity and of well-known packages, for games with neither type trees nor assemblies.
//!
//! A game does not say which version of a package it has, so each class has a layout for each, and the one that
//! consumes the object is taken. For versions that are not here there are heads: the first fields, then a scan.

mod fonts;
mod labels;
mod tables;
mod ui;

use std::sync::LazyLock;

use sova_unity::{Layout, MonoScript};

use super::{Origin, Reading};

/// Newest first.
struct Known {
    whole: Vec<Layout>,
    heads: Vec<Layout>,
}

static CLASSES: [(&str, &str, LazyLock<Known>); 15] = [
    ("UnityEngine.UI", "Text", LazyLock::new(labels::text)),
    ("TMPro", "TextMeshProUGUI", LazyLock::new(labels::mesh_in_canvas)),
    ("TMPro", "TextMeshPro", LazyLock::new(labels::mesh_in_world)),
    ("", "UILabel", LazyLock::new(labels::ngui)),
    ("UnityEngine.UI", "InputField", LazyLock::new(ui::input_field)),
    ("UnityEngine.UI", "Dropdown", LazyLock::new(ui::dropdown)),
    ("TMPro", "TMP_InputField", LazyLock::new(ui::mesh_input_field)),
    ("TMPro", "TMP_Dropdown", LazyLock::new(ui::mesh_dropdown)),
    ("TMPro", "TMP_FontAsset", LazyLock::new(fonts::font_asset)),
    ("TMPro", "TMP_Settings", LazyLock::new(fonts::settings)),
    ("I2.Loc", "LanguageSourceAsset", LazyLock::new(tables::i2_asset)),
    ("I2.Loc", "LanguageSource", LazyLock::new(tables::i2_component)),
    ("UnityEngine.Localization.Tables", "StringTable", LazyLock::new(tables::string_table)),
    ("UnityEngine.Localization.Tables", "SharedTableData", LazyLock::new(tables::shared_table)),
    ("UnityEngine.Localization", "Locale", LazyLock::new(tables::locale)),
];

/// Every whole layout of a class such as `TMPro.TMP_FontAsset`, newest first.
pub fn layouts(full_name: &str) -> &'static [Layout] {
    let (namespace, name) = full_name.rsplit_once('.').unwrap_or(("", full_name));
    class(namespace, name).map_or(&[], |known| &known.whole)
}

fn class(namespace: &str, name: &str) -> Option<&'static Known> {
    CLASSES.iter().find(|class| class.1 == name && class.0 == namespace).map(|class| &*class.2)
}

pub(super) fn reading(script: Option<&MonoScript>, bytes: &[u8]) -> Option<Reading> {
    let (layout, origin) = match script.and_then(|script| class(&script.namespace, &script.class_name)) {
        Some(Known { whole, heads }) => {
            let closest = whole.iter().find(|layout| layout.fits_closely(bytes));
            let whole = closest.or_else(|| whole.iter().find(|layout| layout.fits(bytes)));
            let head = || heads.iter().find(|layout| layout.fits_closely(bytes));
            whole.map(|layout| (layout, Origin::Known)).or_else(|| Some((head()?, Origin::Partial)))?
        }
        None => (labels::of_subclass(bytes)?, Origin::Partial),
    };
    Some(Reading { layout: layout.clone(), origin })
}

impl Known {
    fn new(whole: impl IntoIterator<Item = String>, heads: impl IntoIterator<Item = String>) -> Self {
        Self { whole: parse(whole), heads: parse(heads.into_iter().map(|head| head + " ..")) }
    }
}

/// Each different layout, in order.
fn parse(texts: impl IntoIterator<Item = String>) -> Vec<Layout> {
    let mut seen = std::collections::HashSet::new();
    let different = texts.into_iter().filter(|text| seen.insert(text.clone()));
    let parsed = different.map(|text| Layout::script(&text));
    parsed.inspect(|layout| debug_assert!(layout.is_ok(), "{layout:?}")).flatten().collect()
}

/// Fields that only some versions have.
fn when(present: bool, fields: &str) -> &str {
    if present { fields } else { "" }
}

/// Each of the first with each of the second.
fn pairs<A: Copy, B: Copy, const N: usize, const M: usize>(
    first: [A; N],
    second: [B; M],
) -> impl Iterator<Item = (A, B)> {
    first.into_iter().flat_map(move |a| second.map(|b| (a, b)))
}

/// The releases of TextMeshPro that changed what it stores. From 2.1 on, those for older editors are the same.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Tmp {
    V1_0,
    V1_2,
    V1_3,
    V1_4,
    V2_0,
    V2_1Preview,
    V3_0Preview,
    V3_0,
    V3_0_3,
    V3_2Pre2,
    V3_2Pre3,
    V3_2Pre4,
    /// Also the first inside Unity 6's UI package.
    V3_2,
    /// Later ones there.
    V6000,
}

impl Tmp {
    const ALL: [Self; 14] = {
        use Tmp::*;
        [
            V6000,
            V3_2,
            V3_2Pre4,
            V3_2Pre3,
            V3_2Pre2,
            V3_0_3,
            V3_0,
            V3_0Preview,
            V2_1Preview,
            V2_0,
            V1_4,
            V1_3,
            V1_2,
            V1_0,
        ]
    };

    /// Each release with each version of Unity's UI that it runs on.
    fn with_ui() -> impl Iterator<Item = (Self, ui::Ui)> {
        pairs(Self::ALL, ui::Ui::ALL).filter(|&(tmp, ui)| tmp < Self::V3_2Pre2 || ui >= ui::Ui::V2019_4)
    }
}
