// Prints C that compiles only if every type of the binding, as this runtime lays it out, has the
// header's size and offsets.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Vantage;

static class Layout
{
    static string SnakeCase(string name) => Regex.Replace(name, @"\B[A-Z]", "_$0").ToLowerInvariant();

    static void Expect(string expression, long value) =>
        Console.WriteLine($"_Static_assert({expression} == {value}, \"C# differs\");");

    static void Main()
    {
        Console.WriteLine("#include <vantage/record.h>");
        foreach (Type type in typeof(Pipeline).Assembly.GetTypes().Where(each => each.IsPublic && each.IsValueType))
        {
            string name = "vt_" + SnakeCase(type.Name);
            Expect($"sizeof({name})", Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type));
            if (type.IsEnum)
                continue;
            // Only a struct with the same bytes in managed and in native memory can be pinned.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
                Expect($"offsetof({name}, {SnakeCase(field.Name)})", (long)Marshal.OffsetOf(type, field.Name));
        }
    }
}
