// One script for each of Unity's rules about what it stores. A field named `no...` must be left out.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

public enum Plain { A }
public enum Narrow : short { A }
public enum Wide : long { A }
public interface IStep { }
[Serializable] public class Line { public string text; public bool loud; [SerializeField] float delay; int noSecret; }
[Serializable] public class Shout : Line { public string echo; }
[Serializable] public struct Slot { public byte count; public string item; }
[Serializable] public class Empty { }
[Serializable] public abstract class Abstract { public string text; }
public class Unmarked { public string text; }
[Serializable] public class OnUnmarked : Unmarked { public int more; }

public class Primitives : MonoBehaviour
{
    public bool flag; public long big; public byte small; public sbyte signed; public short word; public ushort unsigned;
    public double exact; public int whole; public uint natural; public ulong huge; public float real; public string text;
    public Plain plain;
}

public class Modifiers : MonoBehaviour
{
    public string open;
    [SerializeField] private string marked;
    [HideInInspector] public string hidden;
    private string noPrivate;
    protected string noProtected;
    internal string noInternal;
    public static string noStatic;
    public const string noConst = "";
    public readonly string noReadonly;
    [NonSerialized] public string noRefused;
    public string noProperty { get; set; }
    [field: SerializeField] public string Backed { get; set; }
    public event Action noEvent;
}

public class Collections : MonoBehaviour
{
    public string[] texts; public List<string> list; public byte[] bytes; public string after; public bool[] flags;
    public List<short> words; public long[] bigs; public Line[] lines; public List<Slot> slots; public Sprite[] icons;
    public List<Plain> plains;
    public string last;
}

public class NestedCollections : MonoBehaviour
{
    public string[][] noJagged; public List<List<string>> noLists; public List<string>[] noMixed; public string[,] noGrid;
    public Dictionary<string, string> noDictionary; public HashSet<string> noSet;
    public string last;
}

public class Classes : MonoBehaviour
{
    public Line line; public Shout shout; public Slot slot; public OnUnmarked onUnmarked;
    public GameObject target; public Classes next; public Primitives other; public UnityEngine.Object any;
    public Unmarked noUnmarked; public IStep noInterface; public Action noDelegate;
    public object noObject;
    public string last;
}

public class Events : MonoBehaviour
{
    [Serializable] public class TextEvent : UnityEvent<string> { }
    public UnityEvent clicked; public TextEvent typed; public string last;
}

public class Vectors : MonoBehaviour
{
    public Vector2 two; public Vector3 three; public Vector4 four; public Quaternion turn; public Color colour;
    public Color32 bytes; public Rect rect; public Bounds bounds; public LayerMask mask; public RectOffset offset;
    public Vector2Int cell; public Vector3Int block; public Matrix4x4 matrix; public Vector3[] path; public string last;
}

public class Curves : MonoBehaviour { public AnimationCurve curve; public Gradient gradient; public string last; }
public class Styles : MonoBehaviour { public GUIStyle style; public string last; }

namespace Story
{
    public class Hero : Plugin.Speaker { public Voice voice; public string motto; }
    public class Sidekick : Hero { public Hero friend; public string joke; }
    public class Lines : Plugin.Table<Line> { public string last; }
}

public class Generics : MonoBehaviour
{
    [Serializable] public class Pair<TKey, TValue> { public TKey key; public List<TValue> values; }
    [Serializable] public class Named<T> : Pair<string, T> { public T first; }
    [Serializable] public class Closed : Named<Slot> { }
    public Closed closed; public Pair<int, Line> pair; public List<Named<string>> names; public string last;
}

public class SmallTypes : MonoBehaviour
{
    public char letter; public char[] letters; public Narrow narrow; public Plugin.Speaker.Mood[] moods;
    public Wide noWide; public DayOfWeek day; public string last;
}

public class Unstorable : MonoBehaviour
{
    public Abstract noAbstract; public DateTime noDate; public decimal noMoney; public Version noVersion; public Guid noId; public string last;
}

public class RareTypes : MonoBehaviour
{
    public BoundsInt cells; public PropertyName property; public Empty empty; public volatile int busy; public string last;
}

public class Recursion : MonoBehaviour
{
    [Serializable] public class Node { public string text; public Node noSelf; public Node[] children; public Slot slot; }
    public Node root; public string last;
}

public class References : MonoBehaviour
{
    [Serializable] public class Say : IStep { public string text; [SerializeReference] IStep then; }
    [Serializable] public class Give<T> : IStep { public T gift; }
    [Serializable] public class Branch { [SerializeReference] public List<IStep> steps; }
    public Branch branch; [SerializeReference] object any; public string last;
}
