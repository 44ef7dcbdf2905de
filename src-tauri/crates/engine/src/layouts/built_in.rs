//! The types that the engine stores in a way of its own, whatever their assemblies declare.

use sova_cil::{Primitive, TypeName};
use sova_unity::{Layout, Number, Shape, Version};

const OFFSET: &str = "{ m_Left m_Right m_Top m_Bottom: i32 }";

pub(super) fn primitive(primitive: Primitive) -> Option<Shape> {
    Some(Shape::Number(match primitive {
        Primitive::Bool => Number::Bool,
        Primitive::I8 => Number::I8,
        Primitive::U8 => Number::U8,
        Primitive::I16 => Number::I16,
        Primitive::U16 | Primitive::Char => Number::U16,
        Primitive::I32 => Number::I32,
        Primitive::U32 => Number::U32,
        Primitive::I64 => Number::I64,
        Primitive::U64 => Number::U64,
        Primitive::F32 => Number::F32,
        Primitive::F64 => Number::F64,
        Primitive::String => return Some(Shape::Text),
        Primitive::Object => return None,
    }))
}

pub(super) fn engine_type(name: &TypeName, version: Version) -> Option<Shape> {
    let numbered = |stem: &str, count| (0..count).map(|index| format!("{stem}{index} ")).collect::<String>();
    if name.is("UnityEngine.Rendering", "SphericalHarmonicsL2") {
        return shape(&format!("{{ {}: f32 }}", numbered("sh", 27)));
    }
    if name.namespace != "UnityEngine" {
        return None;
    }
    match name.name.as_str() {
        "Vector2" => shape("vec2"),
        "Vector3" => shape("vec3"),
        "Vector4" | "Quaternion" => shape("vec4"),
        "Color" => shape("color"),
        "Color32" => shape("{ rgba: u32 }"),
        "LayerMask" | "RenderingLayerMask" => shape("{ m_Bits: u32 }"),
        "Rect" => shape("{ x y width height: f32 }"),
        "RectInt" => shape("{ x y width height: i32 }"),
        "RectOffset" => shape(OFFSET),
        "Vector2Int" => shape("{ x y: i32 }"),
        "Vector3Int" => shape("{ x y z: i32 }"),
        "Bounds" => shape("{ m_Center m_Extent: vec3 }"),
        "BoundsInt" => shape("{ m_Position m_Size: { x y z: i32 } }"),
        "Matrix4x4" => shape(&format!("{{ {}: f32 }}", ["e0", "e1", "e2", "e3"].map(|row| numbered(row, 4)).concat())),
        "Hash128" => shape(&format!("{{ {}: packed u8 }}", numbered("bytes", 16))),
        "PropertyName" => shape("{ id: string }"),
        // Generic, but stored before other generic types were.
        "ExposedReference`1" => shape("{ exposedName: { id: string }, defaultValue: ptr }"),
        "LazyLoadReference`1" => shape("ptr"),
        "AnimationCurve" => {
            let weights =
                if version >= Version(2018, 1, 0) { "weightedMode: i32, inWeight outWeight: f32" } else { "" };
            shape(&format!(
                "{{ m_Curve: [{{ time value inSlope outSlope: f32, {weights} }}],
                    m_PreInfinity m_PostInfinity m_RotationOrder: i32 }}"
            ))
        }
        "Gradient" => {
            let mode = if version >= Version(2022, 2, 0) { "packed u8, m_ColorSpace: packed i8" } else { "i32" };
            let [keys, colours, alphas] = ["key", "ctime", "atime"].map(|stem| numbered(stem, 8));
            shape(&format!(
                "{{ {keys}: color, {colours} {alphas}: packed u16, m_Mode: {mode},
                    m_NumColorKeys: packed u8, m_NumAlphaKeys: u8 }}"
            ))
        }
        "GUIStyle" => shape(&format!(
            "{{ m_Name: string,
                m_Normal m_Hover m_Active m_Focused m_OnNormal m_OnHover m_OnActive m_OnFocused:
                    {{ m_Background: ptr, m_TextColor: color }},
                m_Border m_Margin m_Padding m_Overflow: {OFFSET}, m_Font: ptr, m_FontSize m_FontStyle m_Alignment: i32,
                m_WordWrap: packed bool, m_RichText: bool, m_TextClipping m_ImagePosition: i32, m_ContentOffset: vec2,
                m_FixedWidth m_FixedHeight: f32, m_StretchWidth: packed bool, m_StretchHeight: bool }}"
        )),
        _ => None,
    }
}

fn shape(notation: &str) -> Option<Shape> {
    Some(Layout::parse(&format!("it: {notation}")).ok()?.fields().first()?.shape().clone())
}
