// The code of the sample game: menu labels, a key that reads like a label, and the three methods of the dialogue fix.
// Run ./build.sh after changing it.

namespace TheMISSING.GameMainData
{
    public class OptionData
    {
        public static string[] Quality = { "Fantastic", "Beautiful", "Good", "Simple", "Fastest", "Fastest+" };
        public static string Language = "English";
    }
}

namespace TheMISSING.Menu.Option
{
    public class OptionBasis
    {
        public string AdaptVibration(bool enabled) => enabled ? "ON" : "OFF";
        public string AdaptAntiAliasing(bool enabled) => enabled ? "ON" : "OFF";
        public string AdaptFullScreen(bool enabled) => enabled ? "ON" : "OFF";
    }
}

namespace TheMISSING.Menu.Title
{
    public class OptionBasis
    {
        public string AdaptVibration(bool enabled) => enabled ? "ON" : "OFF";
        public string AdaptFullScreen(bool enabled) => enabled ? "ON" : "OFF";
    }
}

namespace TheMISSING.Save
{
    public class Flags
    {
        public static string OnKey() => "ON";
        public static bool IsOff(string stored) => stored == "OFF";
        public static string FileName() => "autosave.dat";
        public static string FileName(int slot) => "slot" + slot + ".dat";

        public class Errors
        {
            public static string Unreadable() => "The save file could not be read.";
        }
    }
}

namespace TheMISSING.UI
{
    public enum TypeSizeControl { Pixels, Characters, Text }

    public class Ballon
    {
        public TypeSizeControl SizeControlType;
        public int Width;

        public void CheckProperties()
        {
            var control = SizeControlType;
            Width = control == TypeSizeControl.Text ? 402 : control == TypeSizeControl.Pixels ? 128 : 1000;
        }
    }

    public class BallonController
    {
        public TypeSizeControl SizeControlType;
        public int Width;

        public void CheckProperties()
        {
            var control = SizeControlType;
            Width = control == TypeSizeControl.Text ? 402 : control == TypeSizeControl.Pixels ? 128 : 1000;
        }
    }

    public class TextExGenerator
    {
        public int wordWrap;
        public int WordWrapType => wordWrap;
    }
}
