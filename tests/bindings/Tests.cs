// What the C# binding adds to the C API: texts, arrays, exceptions and lifetimes.
using System;
using System.Linq;
using System.Reflection;
using Vantage;

sealed class FakeScene : IScene
{
    public Func<Sweep, Hit[], int> OnSweep;

    public int Sweep(Sweep sweep, Hit[] hits) => OnSweep(sweep, hits);

    public bool GetBounds(uint id, out Bounds bounds)
    {
        bounds = new Bounds();
        return false;
    }
}

static class Tests
{
    static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual))
            throw new Exception($"expected {expected}, not {actual}");
    }

    static void Near(double expected, double actual)
    {
        if (!(Math.Abs(expected - actual) < 0.01))
            throw new Exception($"expected {expected}, not {actual}");
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new Exception($"expected a {typeof(T).Name}");
    }

    static Pipeline Open(IScene scene = null, string camera = "hero")
    {
        var pipeline = new Pipeline(Axes.YUpLeftHanded, scene, camera);
        pipeline.LoadText("[rig.default]\ndistance = 400\n");
        pipeline.Frame.Dt = 0.02f;
        return pipeline;
    }

    public static void PresetsLoadInOrderAndABadOneChangesNothing()
    {
        Pipeline camera = Open();
        camera.LoadText("[chase]\narm = 700\nfov = 50", "", "[chase]\narm = 800");
        var refusal = Throws<VantageException>(() => camera.LoadText("", "[chase]\n\narm = weit über"));
        Equal(3, refusal.Line);
        Equal(true, refusal.Message.StartsWith("preset 2:3: ") && refusal.Message.Contains("weit über"));
        Equal(Status.BadFile, Throws<VantageException>(() => camera.LoadText("[chase")).Status);
        Equal("800 50", camera.Get("chase.arm") + " " + camera.Get("chase.fov"));
        Equal(null, camera.Get("chase.leg"));
    }

    public static void RefusalsCarryTheLibrarysWords()
    {
        var refusal = Throws<VantageException>(() => Open().Request(1, "chace"));
        Equal(Status.NotFound, refusal.Status);
        Equal(true, refusal.Message.Contains("chase"));
        Equal(true, Throws<VantageException>(() => Open().Load("kein/ü.ini")).Message.Contains("kein/ü.ini"));
        Throws<VantageException>(() => Open().Set(null, null));
        Throws<VantageException>(() => Open(camera: "drone"));
        Equal(Status.Refused, Open().Release(Constants.Player));
    }

    public static void ABadFrameIsRefused()
    {
        Pipeline camera = Open();
        camera.Frame.Dt = float.NaN;
        Equal(Status.InvalidArgument, camera.Update());
        camera.Frame.TargetCount = camera.Targets.Length + 1;
        Throws<InvalidOperationException>(() => camera.Update());
        Throws<OverflowException>(() => camera.Frame.TargetCount = -1);
        Throws<ArgumentOutOfRangeException>(() => new Matrix()[16].ToString());
    }

    public static void AResultOutlivesItsPipeline()
    {
        Pipeline camera = Open();
        camera.LoadText("[topdown.high]\nfov = 30");
        camera.Request(Constants.Player, "high");
        camera.Snap();
        Result result = camera.Result;
        camera.Dispose();
        camera.Dispose();
        Open().Update();
        Equal("high topdown", result.Camera + " " + result.Type);
        Throws<ObjectDisposedException>(() => camera.Update());
    }

    public static void TheNearestHitWinsInAnyOrderUnlessItIsIgnored()
    {
        const uint hero = 5;
        var scene = new FakeScene();
        scene.OnSweep = (sweep, hits) =>
        {
            for (int i = 0; i < 40; i++)
                hits[i] = new Hit { Id = (uint)(100 + i), Fraction = 0.89f - 0.01f * i, Normal = new Vec3(0, 0, 1) };
            hits[40] = new Hit { Id = hero, Fraction = 0.25f, Normal = new Vec3(0, 0, 1) };
            return sweep.To.Z < sweep.From.Z - 1 ? 41 : 0;
        };
        Pipeline camera = Open(scene);
        camera.Frame.Subject.Id = hero;
        camera.Update();
        Near(4 * 0.5, camera.Result.Arm);
    }

    public static void AScenesExceptionComesOutOfUpdate()
    {
        var scene = new FakeScene { OnSweep = (sweep, hits) => throw new TimeZoneNotFoundException() };
        Pipeline camera = Open(scene);
        Throws<TimeZoneNotFoundException>(() => camera.Update());

        scene.OnSweep = (sweep, hits) => (int)camera.Update();
        Throws<InvalidOperationException>(() => camera.Update());
        scene.OnSweep = (sweep, hits) => { camera.Dispose(); return 0; };
        Throws<InvalidOperationException>(() => camera.Update());
        scene.OnSweep = (sweep, hits) => hits.Length + 1;
        Throws<IndexOutOfRangeException>(() => camera.Update());
    }

    public static void ACallbackSurvivesCollections()
    {
        int sweeps = 0;
        Pipeline camera = Open(new FakeScene { OnSweep = (sweep, hits) => { GC.Collect(); sweeps++; return 0; } });
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal(Status.Ok, camera.Update());
        Equal(true, sweeps > 0);
    }

    public static void CallbacksAreStaticAndMarkedForIl2cpp()
    {
        Delegate[] callbacks = typeof(Pipeline).GetFields(BindingFlags.Static | BindingFlags.NonPublic)
            .Select(field => field.GetValue(null)).OfType<Delegate>().Distinct().ToArray();
        Equal(2, callbacks.Length);
        foreach (Delegate callback in callbacks)
        {
            Equal(true, callback.Method.IsStatic);
            Equal("MonoPInvokeCallbackAttribute", callback.Method.GetCustomAttributes().Single().GetType().Name);
        }
    }

    public static void ACameraTakesItsOwnSubject()
    {
        Pipeline camera = Open(camera: "chase");
        camera.CameraSubjects[0] = new CameraSubject { Camera = "chase", HasSubject = true };
        camera.CameraSubjects[0].Subject.Position.X = 30;
        camera.Frame.CameraSubjectCount = 1;
        camera.Update();
        Near(30, camera.Result.Pose.Position.X);
    }

    public static void TheTopDownCameraFollowsTrackersAndThenTheSubject()
    {
        Pipeline camera = Open(camera: "topdown");
        camera.Set("topdown.tracking", "follow");
        camera.Frame.Dt = 60;
        Tracker tracker = Tracker.Defaults;
        tracker.Id = 9;
        tracker.Bounds = new Bounds { Min = new Vec3(10, 0, 0), Max = new Vec3(14, 2, 2) };
        Equal(Status.Ok, camera.SetTracker(tracker));
        camera.Update();
        Near(12, camera.Result.Pivot.X);
        Equal(Status.Ok, camera.RemoveTracker(9));
        camera.Update();
        Near(0, camera.Result.Pivot.X);
    }

    public static void ACopyRunsOnAlike()
    {
        Pipeline camera = Open(), copy = Open();
        camera.Frame.Look.Degrees.X = 40;
        camera.Update();
        Equal(Status.Ok, copy.CopyFrom(camera));
        copy.Update();
        Near(40, copy.Result.SteerYaw);
        copy.Matrices(ClipSpace.Opengl, 1, 3, out Matrix _, out Matrix projection);
        Near(-(3 + 1) / (3 - 1), projection[10]);
    }

    static int Main()
    {
        int failed = 0;
        foreach (MethodInfo test in typeof(Tests).GetMethods(BindingFlags.Static | BindingFlags.Public))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine("ok " + test.Name);
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                failed++;
            }
        }
        return failed;
    }
}
