// A plug-in that was compiled against the single UnityEngine.dll of old, whose types are now forwarded.
using System;
using UnityEngine;

namespace Plugin
{
    public abstract class Speaker : MonoBehaviour
    {
        [Serializable] public class Voice { public string actor; public Sprite face; }
        public enum Mood : byte { Calm, Cross }

        [SerializeField] string title;
        [SerializeField] protected GameObject bubble;
        string notStored;
    }

    public abstract class Table<TRow> : ScriptableObject { public TRow[] rows; public TRow fallback; }
}
