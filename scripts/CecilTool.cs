// Reads and rewrites assemblies with Mono.Cecil, as a second opinion on Sova's reader and writer.
//
//   code IN              prints "id<TAB>opcode<TAB>operand" for every instruction, handler and method token
//   edit IN OUT EDITS    sets the literals listed in EDITS, one "id<TAB>text" a line
//   fix IN OUT           applies the dialogue fix the way the older toolkit does
//
// A literal's operand is printed as UTF-16LE in hex, since it may hold tabs, breaks and half surrogate pairs.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

static class CecilTool
{
    static IEnumerable<KeyValuePair<string, MethodDefinition>> Methods(ModuleDefinition module)
    {
        foreach (var type in module.GetTypes())
            foreach (var overloads in type.Methods.GroupBy(method => method.Name))
            {
                var count = 0;
                foreach (var method in overloads)
                {
                    var name = $"dll:{type.FullName}::{method.Name}" + (++count > 1 ? $"#{count}" : "");
                    if (method.HasBody) yield return new KeyValuePair<string, MethodDefinition>(name, method);
                }
            }
    }

    static string Describe(object operand)
    {
        if (operand is string text) return string.Concat(text.Select(c => $"{c & 0xFF:x2}{c >> 8:x2}"));
        if (operand is Instruction target) return target.Offset.ToString();
        if (operand is Instruction[] targets) return string.Join(",", targets.Select(Describe));
        if (operand is IMetadataTokenProvider member) return $"{member.MetadataToken} {member}";
        return $"{operand}";
    }

    static void Code(ModuleDefinition module)
    {
        using (var output = new StreamWriter(Console.OpenStandardOutput()))
            foreach (var pair in Methods(module))
            {
                output.WriteLine($"{pair.Key}\tmethod\t{Describe(pair.Value)}");
                foreach (var step in pair.Value.Body.Instructions)
                    output.WriteLine($"{pair.Key}+0x{step.Offset:X2}\t{step.OpCode}\t{Describe(step.Operand)}");
                foreach (var handler in pair.Value.Body.ExceptionHandlers)
                    output.WriteLine($"{pair.Key}\thandler\t{handler.TryStart.Offset} {handler.HandlerStart.Offset}");
            }
    }

    static void Edit(ModuleDefinition module, string edits)
    {
        var byMethod = File.ReadLines(edits).Select(line => line.Split('\t'))
            .ToLookup(edit => edit[0].Substring(0, edit[0].LastIndexOf('+')));
        foreach (var pair in Methods(module))
            foreach (var edit in byMethod[pair.Key])
            {
                var offset = Convert.ToInt32(edit[0].Substring(pair.Key.Length + 1), 16);
                pair.Value.Body.Instructions.Single(step => step.Offset == offset).Operand = edit[1];
            }
    }

    static void Fix(ModuleDefinition module)
    {
        foreach (var pair in Methods(module))
        {
            var isWrap = pair.Key.EndsWith("::get_WordWrapType");
            if (!isWrap && !pair.Key.EndsWith("::CheckProperties")) continue;
            var il = pair.Value.Body.GetILProcessor();
            var code = pair.Value.Body.Instructions;
            il.Replace(code[1], il.Create(isWrap ? OpCodes.Ldc_I4_1 : OpCodes.Ldc_I4_2));
            if (isWrap) il.Remove(code[0]);
            else il.Replace(code[0], il.Create(OpCodes.Nop));
        }
    }

    static void Main(string[] args)
    {
        var module = ModuleDefinition.ReadModule(args[1]);
        if (args[0] == "code") Code(module);
        if (args[0] == "edit") Edit(module, args[3]);
        if (args[0] == "fix") Fix(module);
        if (args.Length > 2) module.Write(args[2]);
    }
}
