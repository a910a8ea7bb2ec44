// walk.c in C#. It fails if a frame makes garbage. Usage: Walk PRESET CAPTURE < walk.txt
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Vantage;

sealed class Boxes : IScene
{
    // Each is an id, the low corner and the high corner.
    public readonly List<double[]> Items = new List<double[]>();

    public static Vec3 VectorOf(double[] n, int first) =>
        new Vec3((float)n[first], (float)n[first + 1], (float)n[first + 2]);

    static double Along(Vec3 v, int axis) => axis == 0 ? v.X : axis == 1 ? v.Y : v.Z;

    // A ray against the box grown by the radius.
    static bool SweepBox(double[] box, Sweep ball, out Hit hit)
    {
        double enter = double.NegativeInfinity, leave = double.PositiveInfinity;
        hit = new Hit { Id = (uint)box[0], Normal = new Vec3(0, 1, 0) };
        for (int axis = 0; axis < 3; axis++)
        {
            double low = box[1 + axis] - ball.Radius - Along(ball.From, axis);
            double high = box[4 + axis] + ball.Radius - Along(ball.From, axis);
            double path = Along(ball.To, axis) - Along(ball.From, axis);
            if (path == 0)
            {
                if (low >= 0 || high <= 0)
                    return false;
                continue;
            }
            leave = Math.Min(leave, (path > 0 ? high : low) / path);
            if ((path > 0 ? low : high) / path > enter)
            {
                enter = (path > 0 ? low : high) / path;
                float side = path > 0 ? -1 : 1;
                hit.Normal = new Vec3(axis == 0 ? side : 0, axis == 1 ? side : 0, axis == 2 ? side : 0);
            }
        }
        hit.Fraction = (float)Math.Max(enter, 0);
        hit.StartedInside = enter < 0;
        return enter <= 1 && enter < leave && leave > 0;
    }

    public int Sweep(Sweep sweep, Hit[] hits)
    {
        int count = 0;
        foreach (double[] box in Items)
            count += SweepBox(box, sweep, out hits[count]) ? 1 : 0;
        return count;
    }

    public bool GetBounds(uint id, out Bounds bounds)
    {
        bounds = new Bounds();
        foreach (double[] box in Items)
        {
            if (box[0] == id)
            {
                bounds = new Bounds { Min = VectorOf(box, 1), Max = VectorOf(box, 4) };
                return true;
            }
        }
        return false;
    }
}

sealed class Walk : IDisposable
{
    const int Rate = 60;

    readonly Boxes boxes = new Boxes();
    readonly Pipeline camera;
    readonly List<Event> events = new List<Event>(64);
    readonly List<string> rows = new List<string>();
    double x, z;
    long garbage; // bytes

    Walk(string preset, IEnumerable<string[]> lines, string capture)
    {
        camera = new Pipeline(Axes.YUpRightHanded, boxes);
        camera.Load(preset);
        camera.Frame.Dt = 1f / Rate;
        if (capture != null)
        {
            var desc = RecordDesc.Defaults;
            desc.Path = capture;
            camera.Record(desc);
        }
        foreach (string[] words in lines)
            Act(words);
    }

    public void Dispose() => camera.Dispose();

    void Act(string[] words)
    {
        double[] n = words[0] == "camera" ? null : words.Skip(1).Select(double.Parse).ToArray();
        long before = GC.GetAllocatedBytesForCurrentThread();
        if (words[0] == "camera")
        {
            camera.Request(Constants.Player, words[1]);
        }
        else if (words[0] == "shake")
        {
            camera.Shake(camera.Frame.Subject.Position, (float)n[0], 0);
        }
        else if (words[0] == "target")
        {
            camera.Targets[camera.Frame.TargetCount].Id = (uint)n[0];
            camera.Targets[camera.Frame.TargetCount++].Position = Boxes.VectorOf(n, 1);
        }
        garbage += GC.GetAllocatedBytesForCurrentThread() - before;

        if (words[0] == "box")
            boxes.Items.Add(n);
        for (int i = 0; words[0] == "go" && i < n[0]; i++)
        {
            before = GC.GetAllocatedBytesForCurrentThread();
            RunFrame(n);
            garbage += GC.GetAllocatedBytesForCurrentThread() - before;
            AddRow();
        }
    }

    // Beyond what the trace needs, it makes the other calls that a game makes in every frame.
    void RunFrame(double[] n)
    {
        x += n[1] / Rate;
        z += n[2] / Rate;
        camera.Frame.Subject.Position = new Vec3((float)x, 0, (float)z);
        camera.Frame.Subject.Velocity = new Vec3((float)n[1], 0, (float)n[2]);
        camera.Frame.Subject.Heading = (float)n[3];
        camera.Frame.Look.Stick.X = (float)n[4];
        camera.Frame.Aiming = n[5] != 0;
        camera.Frame.TargetDriver = "danger";
        camera.SetDriver("tension", 0.5f);
        camera.ComingTurn(0);
        bool ok = camera.Update() == Status.Ok && camera.Result.Camera != "" &&
                  camera.GetReport(out PipelineReport report) == Status.Ok && report.Problem == "" &&
                  camera.Matrices(ClipSpace.Opengl, Constants.Auto, 500, out Matrix view, out Matrix projection) == Status.Ok;
        for (events.Clear(); camera.PollEvent(out Event next); events.Add(next))
            ok &= next.Name != null;
        if (!ok)
            throw new InvalidOperationException("a frame failed");
    }

    void AddRow()
    {
        Result result = camera.Result;
        View view = result.View;
        var lengths = new double[] { view.Position.X, view.Position.Y, view.Position.Z, result.Zoom, result.Arm };
        var others = new double[] { view.Yaw, view.Pitch, view.Roll, view.Fov, result.SubjectAlpha };
        rows.Add(string.Join(",",
            ((rows.Count + 1.0) / Rate).ToString("F6"),
            result.Camera,
            string.Join(",", lengths.Select(metres => metres * 100).Concat(others).Select(n => n.ToString("F4"))),
            "id" + result.Target,
            string.Join("|", camera.Occluders.Take(result.OccluderCount).Select(solid => "id" + solid.Id)),
            string.Join("|", events.Select(each => Regex.Replace(each.Kind.ToString(), @"\B[A-Z]", "_$0").ToLower() + ":" + each.Name))));
    }

    static int Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        List<string[]> lines = Console.In.ReadToEnd().Split('\n')
            .Where(line => line != "" && line[0] != '#').Select(line => line.Split(' ')).ToList();

        // The first walk meets each name for the first time, which shows that garbage is noticed.
        using (var first = new Walk(arguments[0], lines, arguments[1]))
        using (var second = new Walk(arguments[0], lines, null))
        {
            Console.WriteLine("t,mode,x,y,z,zoom,arm,yaw,pitch,roll,fov,subject_alpha,lock,hidden,events");
            second.rows.ForEach(Console.WriteLine);
            Console.Error.WriteLine($"garbage in {second.rows.Count} frames: {first.garbage} bytes " +
                                    $"in the first walk, and {second.garbage} in the second");
            return first.garbage > 0 && second.garbage == 0 ? 0 : 1;
        }
    }
}
