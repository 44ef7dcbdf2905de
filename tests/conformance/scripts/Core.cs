// As much of UnityEngine.CoreModule as the scripts use. As in Unity's, some types hide their state in native code.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object { IntPtr m_CachedPtr; }
    public class Component : Object { }
    public class Behaviour : Component { }
    public class MonoBehaviour : Behaviour { }
    public class ScriptableObject : Object { }
    public class GameObject : Object { }
    public class Sprite : Object { }

    public class SerializeField : Attribute { }
    public class SerializeReference : Attribute { }
    public class HideInInspector : Attribute { }

    public struct Vector2 { public float x, y; }
    public struct Vector3 { public float x, y, z; }
    public struct Vector4 { public float x, y, z, w; }
    public struct Quaternion { public float x, y, z, w; }
    public struct Color { public float r, g, b, a; }
    public struct Color32 { int rgba; public byte r, g, b, a; }
    public struct Rect { float m_XMin, m_YMin, m_Width, m_Height; }
    public struct Bounds { Vector3 m_Center, m_Extents; }
    public struct BoundsInt { Vector3Int m_Position, m_Size; }
    public struct Vector2Int { int m_X, m_Y; }
    public struct Vector3Int { int m_X, m_Y, m_Z; }
    public struct LayerMask { int m_Mask; }
    public struct PropertyName { int id; }
    public struct Matrix4x4 { public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33; }
    public class AnimationCurve { IntPtr m_Ptr; }
    public class Gradient { IntPtr m_Ptr; }
    [Serializable] public class RectOffset { IntPtr m_Ptr; }
    [Serializable] public class GUIStyle { IntPtr m_Ptr; }
}

namespace UnityEngine.Events
{
    [Serializable] class PersistentCall { [SerializeField] Object m_Target; [SerializeField] string m_MethodName; }
    [Serializable] class PersistentCallGroup { [SerializeField] List<PersistentCall> m_Calls; }
    [Serializable] public abstract class UnityEventBase { bool m_Dirty; [SerializeField] PersistentCallGroup m_PersistentCalls; }
    [Serializable] public class UnityEvent : UnityEventBase { object[] m_Arguments; }
    [Serializable] public abstract class UnityEvent<T> : UnityEventBase { object[] m_Arguments; }
}
