//! The string tables of I2 Localization and Unity Localization.

use sova_unity::{Field, Layout};

use super::{Known, parse, when};

const LANGUAGES: &str = "mLanguages: [{ Name Code: string, Flags: u8 }]";
const AGREEMENTS: &str = "UserAgreesToHaveItOnTheScene UserAgreesToHaveItInsideThePluginsFolder";
const SHEET: &str =
    "Google_WebServiceURL Google_SpreadsheetKey Google_SpreadsheetName Google_LastUpdatedVersion: string";
const LOOKUP: &str = "CaseInsensitiveTerms: bool, OnMissingTranslation: i32, mTerm_AppName: string";

fn i2_terms() -> [String; 2] {
    [false, true].map(|is_described| {
        let description = when(is_described, "Description: string");
        format!("mTerms: [{{ Term: string, TermType: i32, {description} Languages: [string], Flags: [u8], Languages_Touch: [string] }}]")
    })
}

fn i2_source(terms: &str, rest: &str) -> String {
    format!("mSource: {{ {AGREEMENTS} GoogleLiveSyncIsUptoDate: bool, {terms} {LOOKUP} {LANGUAGES} {rest} }}")
}

fn i2_sources() -> Vec<String> {
    let rest = |schedule| {
        format!(
            "IgnoreDeviceLanguage: bool, _AllowUnloadingLanguages: i32, {SHEET},
            GoogleUpdateFrequency {schedule}: i32, GoogleUpdateDelay: f32, Assets: [ptr]"
        )
    };
    let rests =
        ["GoogleInEditorCheckFrequency GoogleUpdateSynchronization", "GoogleInEditorCheckFrequency", ""].map(rest);
    i2_terms().iter().flat_map(|terms| rests.iter().map(move |rest| i2_source(terms, rest))).collect()
}

pub(super) fn i2_asset() -> Known {
    Known::new(i2_sources(), i2_terms().map(|terms| i2_source(&terms, "..")))
}

/// In older versions the component holds the terms itself. In newer ones those fields follow its source, empty.
pub(super) fn i2_component() -> Known {
    let sheet = format!("{SHEET}, GoogleUpdateFrequency: i32, GoogleUpdateDelay: f32");
    let old = |terms: String| {
        [
            format!(
                "{sheet}, NeverDestroy {AGREEMENTS}: bool, Assets: [ptr], {LANGUAGES}, IgnoreDeviceLanguage: bool, {terms}"
            ),
            format!("{sheet}, {terms} {LANGUAGES}"),
        ]
    };
    let new = i2_sources().into_iter().flat_map(|source| {
        i2_terms().map(|terms| {
            format!(
                "{source}, version: i32, NeverDestroy {AGREEMENTS} GoogleLiveSyncIsUptoDate: bool, Assets: [ptr], {sheet},
                {LANGUAGES}, IgnoreDeviceLanguage: bool, _AllowUnloadingLanguages: i32, {terms} {LOOKUP}"
            )
        })
    });
    let heads = i2_terms().map(|terms| i2_source(&terms, "..")).into_iter().chain(i2_terms().into_iter().flat_map(old));
    Known::new(new, heads)
}

pub(super) fn string_table() -> Known {
    localization(|_, metadata| {
        format!(
            "m_LocaleId: {{ m_Code: string }}, m_SharedData: ptr, {metadata},
            m_TableData: [{{ m_Id: i64, m_Localized: string, {metadata} }}]"
        )
    })
}

pub(super) fn shared_table() -> Known {
    localization(|reference, metadata| {
        format!(
            "m_TableCollectionName m_TableCollectionNameGuidString: string,
            m_Entries: [{{ m_Id: i64, m_Key: string, {metadata} }}], {metadata}, m_KeyGenerator: {reference}"
        )
    })
}

pub(super) fn locale() -> Known {
    localization(|_, metadata| {
        format!(
            "m_Identifier: {{ m_Code: string }}, {metadata}, m_LocaleName m_CustomFormatCultureCode: string,
            m_UseCustomFormatter: bool, m_SortOrder: u16"
        )
    })
}

/// `fields` is given the type of a reference, and the field that lists an entry's references.
fn localization(fields: fn(&str, &str) -> String) -> Known {
    let texts = ["{ rid: i64 }", "{ id: i32 }"].map(|id| fields(id, &format!("m_Metadata: {{ m_Items: [{id}] }}")));
    let registries = ["m_Entries: [i64], m_SharedEntries: [{ id: i64 }]", "m_Entries: [i64]"].map(registry);
    let whole =
        parse(texts.clone()).into_iter().flat_map(|layout| registries.clone().map(|it| layout.with(it))).collect();
    Known { whole, ..Known::new([], texts) }
}

/// A game can add classes of its own, and its tables are then read by their heads.
fn registry(smart_entries: &str) -> Field {
    let classes = [
        ("SmartFormatTag", smart_entries),
        ("Comment", "m_CommentText: string"),
        ("ExcludeEntryFromExport", ""),
        ("FallbackLocale", "m_Locale: ptr"),
        ("DistributedUIDGenerator", "m_CustomEpoch: i64"),
        ("SequentialIDGenerator", "m_NextAvailableId: i64"),
    ];
    let classes = classes.map(|(name, fields)| (name, Layout::parse(fields).ok()));
    Field::registry(move |class| {
        classes.iter().find(|known| known.0 == class.name && class.assembly == "Unity.Localization")?.1.clone()
    })
}
