//! Unity's UI package: the base classes, and the controls that hold text.

use super::{Known, Tmp, pairs, when};
use Ui::*;

/// The releases of Unity that changed what the package stores.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Ui {
    V2017,
    V2018_4,
    V2019_1,
    V2019_3,
    V2019_4,
    V2020_1,
    V2020_3,
}

impl Ui {
    pub const ALL: [Self; 7] = [V2020_3, V2020_1, V2019_4, V2019_3, V2019_1, V2018_4, V2017];

    fn event(self) -> String {
        let target_type = when(self >= V2020_1, "m_TargetAssemblyTypeName");
        let own_type = when(self < V2019_3, "m_TypeName: string");
        format!(
            "{{ m_PersistentCalls: {{ m_Calls: [{{
                m_Target: ptr, {target_type} m_MethodName: string, m_Mode: i32,
                m_Arguments: {{ m_ObjectArgument: ptr, m_ObjectArgumentAssemblyTypeName: string, m_IntArgument: i32,
                    m_FloatArgument: f32, m_StringArgument: string, m_BoolArgument: bool }},
                m_CallState: i32 }}] }}, {own_type} }}"
        )
    }

    /// MaskableGraphic, the base of every label.
    pub fn graphic(self) -> String {
        let padding = when(self >= V2020_1, "m_RaycastPadding: vec4");
        let maskable = when(self >= V2019_4 || self == V2018_4, "m_Maskable: bool");
        let event = self.event();
        format!(
            "m_Material: ptr, m_Color: color, m_RaycastTarget: bool, {padding} {maskable} m_OnCullStateChanged: {event}"
        )
    }

    /// Selectable, the base of every control.
    fn selectable(self) -> String {
        let wrap = when(self >= V2020_3, "m_WrapAround: bool");
        let [colour, sprite, trigger] =
            ["m_SelectedColor", "m_SelectedSprite", "m_SelectedTrigger"].map(|name| when(self >= V2019_1, name));
        format!(
            "m_Navigation: {{ m_Mode: i32, {wrap} m_SelectOnUp m_SelectOnDown m_SelectOnLeft m_SelectOnRight: ptr }},
            m_Transition: i32,
            m_Colors: {{ m_NormalColor m_HighlightedColor m_PressedColor {colour} m_DisabledColor: color,
                m_ColorMultiplier m_FadeDuration: f32 }},
            m_SpriteState: {{ m_HighlightedSprite m_PressedSprite {sprite} m_DisabledSprite: ptr }},
            m_AnimationTriggers: {{ m_NormalTrigger m_HighlightedTrigger m_PressedTrigger {trigger} m_DisabledTrigger: string }},
            m_Interactable: bool, m_TargetGraphic: ptr"
        )
    }
}

const KEYBOARD: &str =
    "m_ContentType m_InputType: i32, m_AsteriskChar: u16, m_KeyboardType m_LineType: i32, m_HideMobileInput: bool";
const CARET_AND_TEXT: &str = "m_CaretColor: color, m_CustomCaretColor: bool, m_SelectionColor: color, m_Text: string,
    m_CaretBlinkRate: f32, m_CaretWidth: i32, m_ReadOnly: bool";

pub(super) fn input_field() -> Known {
    let heads = pairs(Ui::ALL, ["m_OnSubmit m_OnDidEndEdit", "m_OnEndEdit"]).map(|(ui, ends)| {
        format!(
            "{}, m_TextComponent m_Placeholder: ptr, {KEYBOARD}, m_CharacterValidation m_CharacterLimit: i32,
            {ends} m_OnValueChanged: {}, {CARET_AND_TEXT}",
            ui.selectable(),
            ui.event()
        )
    });
    let heads: Vec<_> = heads.collect();
    Known::new(
        heads.iter().flat_map(|head| [format!("{head}, m_ShouldActivateOnSelect: bool"), head.clone()]),
        heads.clone(),
    )
}

pub(super) fn mesh_input_field() -> Known {
    let head = |(tmp, ui): (Tmp, Ui)| {
        let group = when(tmp >= Tmp::V2_1Preview, "m_LayoutGroup");
        let [soft, status] =
            ["m_HideSoftKeyboard: bool", "m_OnTouchScreenKeyboardStatusChanged"].map(|it| when(tmp >= Tmp::V1_4, it));
        format!(
            "{}, m_TextViewport m_TextComponent m_Placeholder m_VerticalScrollbar m_VerticalScrollbarEventHandler {group}: ptr,
            m_ScrollSensitivity: f32, {KEYBOARD}, {soft} m_CharacterValidation: i32, m_RegexValue: string,
            m_GlobalPointSize: f32, m_CharacterLimit: i32,
            m_OnEndEdit m_OnSubmit m_OnSelect m_OnDeselect m_OnTextSelection m_OnEndTextSelection m_OnValueChanged {status}: {},
            {CARET_AND_TEXT}, m_RichText: bool, m_GlobalFontAsset: ptr",
            ui.selectable(),
            ui.event()
        )
    };
    let whole = |(tmp, ui)| {
        let [keep, alert, activate] = ["m_KeepTextSelectionVisible", "isAlert: bool", "m_ShouldActivateOnSelect: bool"]
            .map(|it| when(tmp >= Tmp::V3_2Pre2, it));
        format!(
            "{}, m_OnFocusSelectAll m_ResetOnDeActivation {keep} m_RestoreOriginalTextOnEscape m_isRichTextEditingAllowed: bool,
            {} {alert} m_InputValidator: ptr, {activate}",
            head((tmp, ui)),
            when(tmp >= Tmp::V1_4, "m_LineLimit: i32")
        )
    };
    Known::new(Tmp::with_ui().map(whole), Tmp::with_ui().map(head))
}

pub(super) fn dropdown() -> Known {
    dropdowns(Ui::ALL.map(|ui| (ui, false, false)).into())
}

pub(super) fn mesh_dropdown() -> Known {
    dropdowns(Tmp::with_ui().map(|(tmp, ui)| (ui, tmp >= Tmp::V2_1Preview, tmp >= Tmp::V3_2Pre2)).collect())
}

/// Each version says whether it has a placeholder, and whether several options can be chosen.
fn dropdowns(versions: Vec<(Ui, bool, bool)>) -> Known {
    let head = |&(ui, has_placeholder, is_multiple): &(Ui, bool, bool)| {
        let [multiple, colour] = ["m_MultiSelect: bool", "m_Color: color"].map(|it| when(is_multiple, it));
        format!(
            "{}, m_Template m_CaptionText m_CaptionImage {} m_ItemText m_ItemImage: ptr, m_Value: i32, {multiple}
            m_Options: {{ m_Options: [{{ m_Text: string, m_Image: ptr, {colour} }}] }}, m_OnValueChanged: {}",
            ui.selectable(),
            when(has_placeholder, "m_Placeholder"),
            ui.event()
        )
    };
    let whole = versions.iter().map(head).flat_map(|head| [format!("{head}, m_AlphaFadeSpeed: f32"), head]);
    Known::new(whole, versions.iter().map(head))
}
