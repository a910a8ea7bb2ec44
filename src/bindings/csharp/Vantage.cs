// Vantage's camera pipeline for C#. Add this file to a project that allows unsafe code, and put the
// native library where the runtime looks for "vantage". docs/bindings.md is the manual.
// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Vantage
{
    /// <summary>Your world, as the cameras see it, in the pipeline's axes and unit. An exception
    /// thrown here comes out of the pipeline call that asked.</summary>
    public interface IScene
    {
        /// <summary>Writes the first contact with each solid, in any order, and returns how many.
        /// Hits on solids that the sweep ignores are dropped for you.</summary>
        int Sweep(Sweep sweep, Hit[] hits);

        /// <summary>A solid's box along the world's axes; false if it has none.</summary>
        bool GetBounds(uint id, out Bounds bounds);
    }

    /// <summary>The library's reason for refusing a call.</summary>
    public sealed unsafe class VantageException : Exception
    {
        public Status Status { get; }
        /// <summary>The line of the preset that is at fault, from 1; 0 for none.</summary>
        public int Line { get; }

        internal VantageException(Status status, Error* error) : base(Texts.Decode(error->message))
        {
            Status = status;
            Line = error->Line;
        }

        internal static void Check(Status status, Error* error)
        {
            if (status != Status.Ok)
                throw new VantageException(status, error);
        }
    }

    /// <summary>One player's whole camera. Each frame, change <see cref="Frame"/>, call
    /// <see cref="Update"/> and read <see cref="Result"/>. Use it from one thread at a time.</summary>
    public sealed unsafe partial class Pipeline : IDisposable
    {
        const int MaxHits = 256, MaxCameraSubjects = 16;

        /// <summary>The next update's input. It keeps its values from frame to frame.</summary>
        public Frame Frame = Frame.Defaults;
        /// <summary>What the latest update or snap gave.</summary>
        public Result Result = Result.Defaults;

        /// <summary>The first Frame.TargetCount are what lock-on may choose.</summary>
        public readonly SoftlockCandidate[] Targets;
        /// <summary>Each target's value for Frame.TargetDriver.</summary>
        public readonly float[] TargetValues;
        /// <summary>The first Frame.Pan.TouchCount are the fingers that are down.</summary>
        public readonly Touch[] Touches = new Touch[Constants.MaxTouches];
        /// <summary>The first Frame.CameraSubjectCount give cameras their own subjects.</summary>
        public readonly CameraSubject[] CameraSubjects = new CameraSubject[MaxCameraSubjects];
        /// <summary>The first Result.OccluderCount are the solids to fade or hide.</summary>
        public OccludingSolid[] Occluders { get; private set; } = new OccludingSolid[MaxHits];

        // Static, so that an ahead-of-time compiler can make them and no collection can free them.
        static readonly Native.SweepCallback sweepCallback = OnSweep;
        static readonly Native.BoundsCallback boundsCallback = OnBounds;

        readonly IScene scene;
        readonly Hit[] sceneHits = new Hit[MaxHits];
        IntPtr handle, trackers;
        GCHandle self;
        bool inScene;
        ExceptionDispatchInfo sceneFailure;

        /// <summary>Starts with the default settings. Without a scene the world is empty. `unit` is
        /// the centimetres in one of yours.</summary>
        public Pipeline(Axes axes, IScene scene = null, string camera = "hero",
                        float unit = Constants.Auto, int maxTargets = 256)
        {
            var desc = PipelineDesc.Defaults;
            desc.Axes = axes;
            desc.Unit = unit;
            desc.Camera = camera;
            desc.MaxTargets = maxTargets;
            this.scene = scene;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
            if (scene != null)
            {
                desc.Scene.Context = GCHandle.ToIntPtr(self);
                desc.Scene.Sweep = Marshal.GetFunctionPointerForDelegate(sweepCallback);
                desc.Scene.Bounds = Marshal.GetFunctionPointerForDelegate(boundsCallback);
            }

            Error error;
            handle = Native.vt_pipeline_create(&desc, &error);
            if (handle == IntPtr.Zero)
                throw new VantageException(Status.InvalidArgument, &error);
            trackers = Native.vt_trackers_create();
            if (trackers == IntPtr.Zero)
                throw new OutOfMemoryException();

            TargetValues = new float[maxTargets];
            Targets = new SoftlockCandidate[maxTargets];
            for (int i = 0; i < maxTargets; i++)
                Targets[i] = SoftlockCandidate.Defaults;
        }

        ~Pipeline() => Destroy();

        /// <summary>Frees the native pipeline, and ends its recording.</summary>
        public void Dispose()
        {
            if (handle != IntPtr.Zero)
                Begin();
            Destroy();
            GC.SuppressFinalize(this);
        }

        void Destroy()
        {
            if (handle != IntPtr.Zero)
            {
                Native.vt_pipeline_destroy(handle);
                Native.vt_trackers_destroy(trackers);
            }
            handle = trackers = IntPtr.Zero;
            if (self.IsAllocated)
                self.Free();
        }

        /// <summary>The native library's version, as "MAJOR.MINOR.PATCH".</summary>
        public static string Version => Texts.Read(Native.vt_version());

        /// <summary>Runs one frame. Result is usable whatever the status.</summary>
        public Status Update()
        {
            Run(Step.Update, 0, out Status status);
            return status;
        }

        /// <summary>For a respawn or a "recentre" button: the camera goes behind its subject, and
        /// every blend, delay and lock arrives.</summary>
        public Status Snap()
        {
            Run(Step.Snap, 0, out Status status);
            return status;
        }

        /// <summary>Degrees that Frame's input will have added to Result.SteerYaw, `seconds` into
        /// the coming frame.</summary>
        public float ComingTurn(float seconds) => Run(Step.ComingTurn, seconds, out Status _);

        enum Step { Update, Snap, ComingTurn }

        // Makes one of the calls that take a frame, with its arrays pinned. Returns the coming turn.
        float Run(Step step, float seconds, out Status status)
        {
            IntPtr pipeline = Begin();
            Frame frame = Frame;
            Result result = Result;
            if (frame.TargetCount > Targets.Length || frame.Pan.TouchCount > Touches.Length ||
                frame.CameraSubjectCount > CameraSubjects.Length)
                throw new InvalidOperationException("a count in Frame is over its array's length");
            if (Native.vt_trackers_count(trackers) != UIntPtr.Zero)
                frame.Trackers = trackers;

            float turn = 0;
            status = Status.Ok;
            fixed (SoftlockCandidate* targets = Targets)
            fixed (float* targetValues = TargetValues)
            fixed (Touch* touches = Touches)
            fixed (CameraSubject* cameraSubjects = CameraSubjects)
            {
                frame.Targets = targets;
                frame.TargetValues = targetValues;
                frame.Pan.Touches = touches;
                frame.CameraSubjects = cameraSubjects;
                if (step == Step.Update)
                    status = Native.vt_pipeline_update(pipeline, &frame, &result);
                else if (step == Step.Snap)
                    status = Native.vt_pipeline_snap(pipeline, &frame, &result);
                else
                    turn = Native.vt_pipeline_coming_turn(pipeline, &frame, seconds);
            }
            if (step != Step.ComingTurn)
                Keep(result);
            End();
            return turn;
        }

        // Copies what the result points to, which the library keeps only until its next change.
        void Keep(Result result)
        {
            if (result.OccluderCount > Occluders.Length)
                Occluders = new OccludingSolid[2 * result.OccluderCount];
            for (int i = 0; i < result.OccluderCount; i++)
                Occluders[i] = result.Occluders[i];
            result.Occluders = null;
            result.KeepTexts();
            Result = result;
        }

        /// <summary>Load for presets that are not files, each over the one before. Errors call them
        /// "preset 1", "preset 2" and so on.</summary>
        public void LoadText(params string[] texts)
        {
            IntPtr pipeline = Begin();
            var presets = new IntPtr[texts.Length];
            Error error;
            try
            {
                for (int i = 0; i < texts.Length; i++)
                {
                    byte[] bytes = Encoding.UTF8.GetBytes(texts[i] + '\0');
                    fixed (byte* first = bytes)
                        presets[i] = Native.vt_preset_parse((IntPtr)first, (UIntPtr)(bytes.Length - 1),
                                                            "preset " + (i + 1), &error);
                    if (presets[i] == IntPtr.Zero)
                        throw new VantageException(Status.BadFile, &error);
                }
                Status status;
                fixed (IntPtr* list = presets)
                    status = Native.vt_pipeline_load_presets(pipeline, list, (UIntPtr)presets.Length, &error);
                End();
                VantageException.Check(status, &error);
            }
            finally
            {
                foreach (IntPtr preset in presets)
                    Native.vt_preset_destroy(preset);
            }
        }

        /// <summary>A setting's value as a preset spells it; null if there is no such key.</summary>
        public string Get(string key)
        {
            byte* text = stackalloc byte[Constants.ValueSize];
            Status status = Native.vt_settings_get(Native.vt_pipeline_settings(Begin()), key,
                                                   (IntPtr)text, (UIntPtr)Constants.ValueSize);
            End();
            return status == Status.Ok ? Texts.Decode(text) : null;
        }

        /// <summary>Undoes SetTracker. With no trackers, the top-down camera follows the subject.</summary>
        public Status RemoveTracker(uint id)
        {
            Begin();
            Status status = Native.vt_trackers_remove(trackers, id);
            End();
            return status;
        }

        /// <summary>Makes this camera run on exactly as `other` would, for rollback. It keeps its own
        /// scene, trackers, Frame and Result. Both must have the same axes and unit.</summary>
        public Status CopyFrom(Pipeline other)
        {
            Status status = Native.vt_pipeline_copy(Begin(), other.Begin());
            other.End();
            End();
            return status;
        }

        // Every native call lies between Begin and End, which also keeps the finalizer off it.
        IntPtr Begin()
        {
            if (handle == IntPtr.Zero)
                throw new ObjectDisposedException(nameof(Pipeline));
            if (inScene)
                throw new InvalidOperationException("a scene may not call its own pipeline");
            return handle;
        }

        void End()
        {
            ExceptionDispatchInfo failure = sceneFailure;
            sceneFailure = null;
            GC.KeepAlive(this);
            failure?.Throw();
        }

        // An exception may not unwind through C. Both callbacks hold it for End, and until then
        // answer that the world is empty.
        [MonoPInvokeCallback(typeof(Native.SweepCallback))]
        static UIntPtr OnSweep(IntPtr context, Sweep* sweep, Hit* hits, UIntPtr capacity)
        {
            var pipeline = (Pipeline)GCHandle.FromIntPtr(context).Target;
            int count = 0;
            pipeline.inScene = true;
            try
            {
                Hit[] found = pipeline.sceneHits;
                int foundCount = pipeline.sceneFailure == null ? pipeline.scene.Sweep(*sweep, found) : 0;
                for (int i = 0; i < foundCount; i++)
                {
                    if (!sweep->Ignores(found[i].Id))
                        count = InsertNearestFirst(found[i], hits, count, (int)capacity);
                }
            }
            catch (Exception exception)
            {
                pipeline.sceneFailure = ExceptionDispatchInfo.Capture(exception);
            }
            pipeline.inScene = false;
            return (UIntPtr)count;
        }

        [MonoPInvokeCallback(typeof(Native.BoundsCallback))]
        static byte OnBounds(IntPtr context, uint id, Bounds* bounds)
        {
            var pipeline = (Pipeline)GCHandle.FromIntPtr(context).Target;
            bool found = false;
            pipeline.inScene = true;
            try
            {
                found = pipeline.sceneFailure == null && pipeline.scene.GetBounds(id, out *bounds);
            }
            catch (Exception exception)
            {
                pipeline.sceneFailure = ExceptionDispatchInfo.Capture(exception);
            }
            pipeline.inScene = false;
            return (byte)(found ? 1 : 0);
        }

        // Returns the new count. A full list loses its farthest hit.
        static int InsertNearestFirst(Hit hit, Hit* hits, int count, int capacity)
        {
            int place = count;
            for (; place > 0 && hits[place - 1].Fraction > hit.Fraction; place--)
            {
                if (place < capacity)
                    hits[place] = hits[place - 1];
            }
            if (place < capacity)
                hits[place] = hit;
            return Math.Min(count + 1, capacity);
        }

        // IL2CPP finds native callbacks by this attribute's name, in any namespace.
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }

    public unsafe partial struct Sweep
    {
        /// <summary>Whether to leave this solid out. Ask only within IScene.Sweep.</summary>
        public bool Ignores(uint id)
        {
            for (int i = 0; i < IgnoreCount; i++)
            {
                if (Ignore[i] == id)
                    return true;
            }
            return false;
        }
    }

    // Each text in a struct is kept for good, as a string and as UTF-8. So only its first use makes
    // garbage, and a struct can be copied and stored freely.
    static unsafe class Texts
    {
        static readonly Dictionary<string, IntPtr> natives = new Dictionary<string, IntPtr>();
        static readonly Dictionary<IntPtr, string> strings = new Dictionary<IntPtr, string>(new SameBytes());

        internal static string Decode(byte* text)
        {
            int length = 0;
            while (text[length] != 0)
                length++;
            return Encoding.UTF8.GetString(text, length);
        }

        internal static string Read(byte* text)
        {
            if (text == null)
                return null;
            lock (natives)
            {
                if (!strings.TryGetValue((IntPtr)text, out string known))
                    Keep(known = Decode(text));
                return known;
            }
        }

        internal static byte* Keep(string text)
        {
            if (text == null)
                return null;
            lock (natives)
            {
                if (!natives.TryGetValue(text, out IntPtr native))
                {
                    byte[] bytes = Encoding.UTF8.GetBytes(text + '\0');
                    native = Marshal.AllocHGlobal(bytes.Length);
                    Marshal.Copy(bytes, 0, native, bytes.Length);
                    natives[text] = native;
                    strings[native] = text;
                }
                return (byte*)native;
            }
        }

        sealed class SameBytes : IEqualityComparer<IntPtr>
        {
            public bool Equals(IntPtr first, IntPtr second)
            {
                byte* a = (byte*)first, b = (byte*)second;
                for (; *a != 0 && *a == *b; a++)
                    b++;
                return *a == *b;
            }

            public int GetHashCode(IntPtr text)
            {
                int hash = 0;
                for (byte* next = (byte*)text; *next != 0; next++)
                    hash = unchecked(hash * 31 + *next);
                return hash;
            }
        }
    }

    /// <summary>The C functions, as their headers describe them.</summary>
    public static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal"; // these platforms link plug-ins statically
#else
        const string Library = "vantage";
#endif

        internal static int Index(int index, int length)
        {
            if (index < 0 || index >= length)
                throw new ArgumentOutOfRangeException(nameof(index));
            return index;
        }
    }
}

// Generated by tools/bindings/generate from the C headers, to the end of the file.
namespace Vantage
{
    public static class Constants
    {
        public const float Auto = -1;
        public const uint NoId = 0;
        public const uint GroundId = 4294967295;
        public const int Player = 0;
        public const int MaxRequesters = 8;
        public const int MaxTouches = 10;
        public const int ValueSize = 20480;
    }

    public enum Status
    {
        Ok = 0,
        /// <summary>a null pointer, or a number that is not finite or not in range</summary>
        InvalidArgument = 1,
        /// <summary>a setting is outside its table's range, or contradicts another</summary>
        InvalidSettings = 2,
        /// <summary>the subject's position, heading or velocity is not usable</summary>
        InvalidSubject = 3,
        /// <summary>nothing has that name or id</summary>
        NotFound = 4,
        /// <summary>a documented limit was reached</summary>
        Full = 5,
        OutOfMemory = 6,
        /// <summary>text or bytes that cannot be understood</summary>
        BadFile = 7,
        /// <summary>a file could not be read or written</summary>
        IoError = 8,
        /// <summary>well formed, but against a rule, such as a stale revision</summary>
        Refused = 9,
    }

    /// <summary>In each, a camera that is not rotated is level and looks north.</summary>
    public enum Axes
    {
        /// <summary>metres; X is east and north is -Z, as in glTF and Godot</summary>
        YUpRightHanded = 0,
        /// <summary>metres; X is east and north is +Z, as in Unity</summary>
        YUpLeftHanded = 1,
        /// <summary>centimetres; X is north and Y is east, as in Unreal</summary>
        ZUpLeftHanded = 2,
        /// <summary>centimetres; X is east, Y is north and Z is up, as in types.h</summary>
        LibraryAxes = 3,
    }

    /// <summary>Which solids a sweep sees.</summary>
    public enum Channel
    {
        Terrain = 0,
        Camera = 1,
        Visibility = 2,
        Pawn = 3,
    }

    public enum EventKind
    {
        TravelCompleted = 0,
        TravelCancelled = 1,
        /// <summary>id: the solid</summary>
        OccluderEntered = 2,
        OccluderLeft = 3,
        /// <summary>name: the mode</summary>
        ModeActivated = 4,
        ModeDeactivated = 5,
        /// <summary>id: the target</summary>
        LockAcquired = 6,
        LockLost = 7,
        /// <summary>name: the zone</summary>
        ZoneEntered = 8,
        ZoneLeft = 9,
        /// <summary>id: the shared focus's subject, if it has one</summary>
        FocusChanged = 10,
        /// <summary>name: the camera to which a blend found no way, and so cut</summary>
        BlendCut = 11,
    }

    /// <summary>The depth convention of a projection. In each, X points right and Y up.</summary>
    public enum ClipSpace
    {
        /// <summary>depth -1 at the near plane and 1 at the far one</summary>
        Opengl = 0,
        /// <summary>0 near and 1 far: Direct3D, Metal, Vulkan and WebGPU</summary>
        ZeroToOne = 1,
        /// <summary>1 near and 0 far</summary>
        ReversedZ = 2,
    }

    public enum PointerButton
    {
        Left = 0,
        Middle = 1,
        Right = 2,
    }

    /// <summary>The reason for a failure, in words for the user. Every function that takes one
    /// accepts NULL.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Error
    {
        /// <summary>counted from 1; 0 when no line of a file is at fault</summary>
        public int Line;
        internal fixed byte message[1024];
        /// <summary>UTF-8: "FILE:LINE: cause", "FILE: cause" or the bare cause</summary>
        public string Message { get { fixed (byte* text = message) return Texts.Read(text); } }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Vec3
    {
        public float X;
        public float Y;
        public float Z;

        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SoftlockCandidate
    {
        /// <summary>its own, and not VT_NO_ID; a solid with this id does not hide it</summary>
        public uint Id;
        /// <summary>the point to aim at, at the frame's end, your units</summary>
        public Vec3 Position;
        /// <summary>your units/s; places a change of target within the frame</summary>
        public Vec3 Velocity;
        /// <summary>added to its score</summary>
        public float Priority;
        internal byte eligible;
        public bool Eligible { get => eligible != 0; set => eligible = (byte)(value ? 1 : 0); }
        internal byte inSight;
        /// <summary>false hides it without a sweep</summary>
        public bool InSight { get => inSight != 0; set => inSight = (byte)(value ? 1 : 0); }
        internal byte teleported;
        /// <summary>it jumped at the frame's start, so a lock on it cross-fades</summary>
        public bool Teleported { get => teleported != 0; set => teleported = (byte)(value ? 1 : 0); }

        /// <summary>Eligible, in sight and at rest at the origin. It still needs an id.</summary>
        public static SoftlockCandidate Defaults => Native.vt_softlock_candidate_defaults();
    }

    /// <summary>A box along the world's axes, your units.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Bounds
    {
        public Vec3 Min;
        public Vec3 Max;
    }

    /// <summary>A body as it stands at the end of the frame being updated.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Tracker
    {
        /// <summary>as the scene's sweeps report it: it is never ground and never occludes</summary>
        public uint Id;
        /// <summary>your units; their centre is its location</summary>
        public Bounds Bounds;
        /// <summary>your units/s; left at 0, it is taken to move straight within each frame</summary>
        public Vec3 Velocity;
        /// <summary>its pull on the group's centre; it counts only if finite and above 0</summary>
        public float Weight;
        internal byte enabled;
        /// <summary>it counts only if on</summary>
        public bool Enabled { get => enabled != 0; set => enabled = (byte)(value ? 1 : 0); }
        internal byte teleported;
        /// <summary>it jumped at the frame's start; holds until it is next set</summary>
        public bool Teleported { get => teleported != 0; set => teleported = (byte)(value ? 1 : 0); }
        internal byte* camera;
        /// <summary>its owner's name; NULL or empty for the active camera, else the first</summary>
        public string Camera { get => Texts.Read(camera); set => camera = Texts.Keep(value); }

        /// <summary>Enabled, with weight 1 and no id.</summary>
        public static Tracker Defaults => Native.vt_tracker_defaults();
    }

    /// <summary>A player's rectangle of the window, in the pointer's pixels, Y down.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Viewport
    {
        public float X;
        public float Y;
        public float Width;
        public float Height;

        public Viewport(float x, float y, float width, float height) { X = x; Y = y; Width = width; Height = height; }
    }

    /// <summary>What a camera follows, as it stands at the end of the frame being updated.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Subject
    {
        /// <summary>its feet, your units</summary>
        public Vec3 Position;
        /// <summary>the way it faces, degrees</summary>
        public float Heading;
        /// <summary>your units/s; with the last frame's, it gives the path within the frame</summary>
        public Vec3 Velocity;
        internal byte teleported;
        /// <summary>it jumped at the frame's start, so the jump is not motion</summary>
        public bool Teleported { get => teleported != 0; set => teleported = (byte)(value ? 1 : 0); }
        /// <summary>the camera's sweeps ignore it; VT_NO_ID for none</summary>
        public uint Id;
    }

    /// <summary>What a subject stands on, at the frame's end. Zeroed, it is firm ground. On a
    /// platform the camera works in the platform's frame, so standing still on a train
    /// reads as standing still. The subject and the platform are both given in the world,
    /// velocities included. Keep the platform through a jump from it, until the subject
    /// lands elsewhere.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Footing
    {
        internal byte airborne;
        /// <summary>jumping or falling</summary>
        public bool Airborne { get => airborne != 0; set => airborne = (byte)(value ? 1 : 0); }
        /// <summary>any fixed point of it; the id VT_NO_ID means that there is none</summary>
        public Subject Platform;
        /// <summary>degrees a second that the platform's heading gains</summary>
        public float TurnRate;
    }

    /// <summary>Gives one camera something else to follow than the frame's subject.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct CameraSubject
    {
        internal byte* camera;
        /// <summary>its name, such as "chase"</summary>
        public string Camera { get => Texts.Read(camera); set => camera = Texts.Keep(value); }
        internal byte hasSubject;
        public bool HasSubject { get => hasSubject != 0; set => hasSubject = (byte)(value ? 1 : 0); }
        public Subject Subject;
        public Footing Footing;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Vec2
    {
        public float X;
        public float Y;

        public Vec2(float x, float y) { X = x; Y = y; }
    }

    /// <summary>The four turns add up. In each, X turns right and Y looks up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct LookInput
    {
        /// <summary>turned at the frame's start</summary>
        public Vec2 Degrees;
        /// <summary>degrees a second, held through the frame</summary>
        public Vec2 Rate;
        /// <summary>pixels moved since the last frame, scaled by the camera's sensitivity</summary>
        public Vec2 Mouse;
        /// <summary>-1 to 1, scaled by the camera's look rate</summary>
        public Vec2 Stick;
        internal byte behind;
        /// <summary>the look-behind button is held</summary>
        public bool Behind { get => behind != 0; set => behind = (byte)(value ? 1 : 0); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Pointer
    {
        /// <summary>window pixels, Y down</summary>
        public Vec2 Position;
        internal byte inside;
        /// <summary>it is over the window; leaving ends a drag</summary>
        public bool Inside { get => inside != 0; set => inside = (byte)(value ? 1 : 0); }
        internal byte cursorVisible;
        /// <summary>off while the mouse is captured</summary>
        public bool CursorVisible { get => cursorVisible != 0; set => cursorVisible = (byte)(value ? 1 : 0); }
        internal byte overHud;
        /// <summary>no scrolling, no new drag and no zoom anchor here</summary>
        public bool OverHud { get => overHud != 0; set => overHud = (byte)(value ? 1 : 0); }
        internal fixed byte buttons[3];
        /// <summary>held, by vt_pointer_button</summary>
        public bool this[int index]
        {
            get { fixed (byte* items = buttons) return items[Native.Index(index, 3)] != 0; }
            set { fixed (byte* items = buttons) items[Native.Index(index, 3)] = (byte)(value ? 1 : 0); }
        }
        internal byte grab;
        /// <summary>held: it drags the map whatever `drag_pan` and `drag_button` say</summary>
        public bool Grab { get => grab != 0; set => grab = (byte)(value ? 1 : 0); }
    }

    /// <summary>A finger that is down. The camera takes the first two that land in its viewport.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Touch
    {
        /// <summary>the same for as long as it stays down</summary>
        public long Id;
        /// <summary>window pixels</summary>
        public Vec2 Position;
    }

    /// <summary>For a camera that the player moves over the map, such as the top-down one.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PanInput
    {
        /// <summary>-1 to 1</summary>
        public float Right;
        /// <summary>-1 to 1</summary>
        public float Forward;
        /// <summary>-1 to 1</summary>
        public float Up;
        /// <summary>wheel notches since the last frame; positive is in</summary>
        public float Zoom;
        /// <summary>-1 to 1, held through the frame</summary>
        public float ZoomRate;
        public Pointer Pointer;
        /// <summary>the fingers that are down; the first VT_MAX_TOUCHES count</summary>
        public Touch* Touches;
        internal UIntPtr touchCount;
        public int TouchCount { get => (int)touchCount; set => touchCount = (UIntPtr)checked((uint)value); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Frame
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        /// <summary>game time since the last frame; 0 while paused</summary>
        public float Dt;
        /// <summary>Real time since the last frame, for look input; VT_AUTO is `dt`. Set it so that the
        /// player can look round while paused, and as fast as ever in slow motion.</summary>
        public float LookDt;
        /// <summary>pixels</summary>
        public Viewport Viewport;
        internal byte cut;
        /// <summary>the game made the picture jump, so the jump is not motion</summary>
        public bool Cut { get => cut != 0; set => cut = (byte)(value ? 1 : 0); }
        internal byte hasSubject;
        /// <summary>What the player controls, at the frame's end. Cameras follow it and zones watch it.
        /// Without it, a camera that needs one holds its view.</summary>
        public bool HasSubject { get => hasSubject != 0; set => hasSubject = (byte)(value ? 1 : 0); }
        public Subject Subject;
        internal byte crouching;
        public bool Crouching { get => crouching != 0; set => crouching = (byte)(value ? 1 : 0); }
        internal byte aiming;
        public bool Aiming { get => aiming != 0; set => aiming = (byte)(value ? 1 : 0); }
        public CameraSubject* CameraSubjects;
        internal UIntPtr cameraSubjectCount;
        public int CameraSubjectCount { get => (int)cameraSubjectCount; set => cameraSubjectCount = (UIntPtr)checked((uint)value); }
        internal byte hasVelocity;
        /// <summary>false: work the velocity out from the positions</summary>
        public bool HasVelocity { get => hasVelocity != 0; set => hasVelocity = (byte)(value ? 1 : 0); }
        /// <summary>The length of a fixed physics step, if positions change only at such steps; else 0.
        /// Subjects are then interpolated one step behind: draw yours at the result's
        /// `subject`.</summary>
        public float StepTime;
        /// <summary>time from the latest step to the frame's end; VT_AUTO estimates it</summary>
        public float StepAge;
        public LookInput Look;
        public PanInput Pan;
        /// <summary>A group for the top-down camera to follow, filled by vt_pipeline_set_tracker. NULL
        /// follows the subject.</summary>
        public IntPtr Trackers;
        /// <summary>what lock-on may choose</summary>
        public SoftlockCandidate* Targets;
        internal UIntPtr targetCount;
        public int TargetCount { get => (int)targetCount; set => targetCount = (UIntPtr)checked((uint)value); }
        internal byte* targetDriver;
        /// <summary>A driver that depends on which target is locked, such as "tension"; or NULL. It
        /// takes the locked target's entry in `target_values`, or 0, from the very instant that
        /// the lock changes.</summary>
        public string TargetDriver { get => Texts.Read(targetDriver); set => targetDriver = Texts.Keep(value); }
        public float* TargetValues;
        /// <summary>the player's push, right and forward, -1 to 1: for `director.steer_hold`</summary>
        public Vec2 Move;
        /// <summary>of `subject`</summary>
        public Footing Footing;

        public static Frame Defaults
        {
            get { Frame value; Native.vt_frame_init(&value, (UIntPtr)sizeof(Frame)); return value; }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Quat
    {
        public float X;
        public float Y;
        public float Z;
        public float W;

        public Quat(float x, float y, float z, float w) { X = x; Y = y; Z = z; W = w; }
    }

    /// <summary>A view in the engine's terms.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Pose
    {
        /// <summary>in the engine's unit</summary>
        public Vec3 Position;
        /// <summary>from the camera's own axes to the world's</summary>
        public Quat Rotation;
        /// <summary>vertical, degrees; unused while orthographic</summary>
        public float Fov;
        /// <summary>that unit across the picture; 0 in perspective</summary>
        public float OrthoWidth;
        /// <summary>as in vt_view</summary>
        public float Aspect;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct View
    {
        /// <summary>the eye, your units</summary>
        public Vec3 Position;
        /// <summary>degrees</summary>
        public float Yaw;
        /// <summary>degrees</summary>
        public float Pitch;
        /// <summary>degrees; positive lowers the view's right side</summary>
        public float Roll;
        /// <summary>vertical, degrees; unused while orthographic</summary>
        public float Fov;
        /// <summary>your units across the picture; 0 in perspective</summary>
        public float OrthoWidth;
        /// <summary>width over height, kept with bars; 0 takes the viewport's</summary>
        public float Aspect;
    }

    /// <summary>A solid between the eye and the subject.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct OccludingSolid
    {
        public uint Id;
        internal byte hidden;
        /// <summary>do not draw it; otherwise fade it</summary>
        public bool Hidden { get => hidden != 0; set => hidden = (byte)(value ? 1 : 0); }
        internal byte avoided;
        /// <summary>avoid has left it in the way, and counts on its being seen through</summary>
        public bool Avoided { get => avoided != 0; set => avoided = (byte)(value ? 1 : 0); }
    }

    /// <summary>The texts and the occluders last until the pipeline is next changed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Result
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        /// <summary>draw with this</summary>
        public Pose Pose;
        /// <summary>the same with angles: `yaw` is a heading in your axes</summary>
        public View View;
        /// <summary>the view without shake: aim and pick with this</summary>
        public View Aim;
        /// <summary>The heading that "forward" on the controls means. Lock-on, shake, avoid and turn
        /// shifts leave it alone, so that they do not bend the player's path.</summary>
        public float SteerYaw;
        internal byte cut;
        /// <summary>the picture jumped: reset motion blur and temporal anti-aliasing</summary>
        public bool Cut { get => cut != 0; set => cut = (byte)(value ? 1 : 0); }
        internal byte* camera;
        /// <summary>its name</summary>
        public string Camera { get => Texts.Read(camera); set => camera = Texts.Keep(value); }
        internal byte* type;
        /// <summary>such as "topdown"; the same as the name unless the type has several</summary>
        public string Type { get => Texts.Read(type); set => type = Texts.Keep(value); }
        internal byte* phase;
        /// <summary>what it is doing, such as "following"; may be empty</summary>
        public string Phase { get => Texts.Read(phase); set => phase = Texts.Keep(value); }
        internal byte moving;
        /// <summary>it is travelling, or being dragged</summary>
        public bool Moving { get => moving != 0; set => moving = (byte)(value ? 1 : 0); }
        /// <summary>the point that it turns about or looks at</summary>
        public Vec3 Pivot;
        internal byte hasArm;
        public bool HasArm { get => hasArm != 0; set => hasArm = (byte)(value ? 1 : 0); }
        /// <summary>the eye's distance behind the pivot, before and after collision</summary>
        public float Zoom;
        /// <summary>the eye's distance behind the pivot, before and after collision</summary>
        public float Arm;
        internal byte hasFocus;
        public bool HasFocus { get => hasFocus != 0; set => hasFocus = (byte)(value ? 1 : 0); }
        /// <summary>the point of the subject that it frames</summary>
        public Vec3 Focus;
        internal byte hasScreen;
        public bool HasScreen { get => hasScreen != 0; set => hasScreen = (byte)(value ? 1 : 0); }
        internal byte hasSpot;
        public bool HasSpot { get => hasSpot != 0; set => hasSpot = (byte)(value ? 1 : 0); }
        /// <summary>percent: where the focus is in the picture, and where it belongs</summary>
        public Vec2 Screen;
        /// <summary>percent: where the focus is in the picture, and where it belongs</summary>
        public Vec2 Spot;
        /// <summary>the frame's, after smoothing</summary>
        public Subject Subject;
        /// <summary>the locked one; VT_NO_ID for none</summary>
        public uint Target;
        public OccludingSolid* Occluders;
        internal UIntPtr occluderCount;
        public int OccluderCount { get => (int)occluderCount; set => occluderCount = (UIntPtr)checked((uint)value); }
        internal byte steerHeld;
        /// <summary>`steer_yaw` is an earlier camera's: see `director.steer_hold`</summary>
        public bool SteerHeld { get => steerHeld != 0; set => steerHeld = (byte)(value ? 1 : 0); }
        /// <summary>draw the subject this opaque: under 1 when avoid has the eye close</summary>
        public float SubjectAlpha;
        /// <summary>for the projection: a near plane this far off cuts no solid open</summary>
        public float NearDepth;

        public static Result Defaults
        {
            get { Result value; Native.vt_result_init(&value, (UIntPtr)sizeof(Result)); return value; }
        }

        // Points the texts at copies, which outlast the library's own.
        internal void KeepTexts()
        {
            Camera = Camera;
            Type = Type;
            Phase = Phase;
        }
    }

    /// <summary>A sphere moved along a straight line.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Sweep
    {
        /// <summary>the sphere's centre, your units</summary>
        public Vec3 From;
        /// <summary>the sphere's centre, your units</summary>
        public Vec3 To;
        /// <summary>your units; 0 is a ray</summary>
        public float Radius;
        public Channel Channel;
        /// <summary>solids to leave out; NULL when the count is 0</summary>
        public uint* Ignore;
        internal UIntPtr ignoreCount;
        public int IgnoreCount { get => (int)ignoreCount; set => ignoreCount = (UIntPtr)checked((uint)value); }
    }

    /// <summary>The first contact with one solid.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Hit
    {
        public uint Id;
        /// <summary>0 at `from` to 1 at `to`</summary>
        public float Fraction;
        /// <summary>unit length, pointing out of the solid</summary>
        public Vec3 Normal;
        internal byte startedInside;
        /// <summary>the sphere overlapped it at `from`; the fraction is then 0</summary>
        public bool StartedInside { get => startedInside != 0; set => startedInside = (byte)(value ? 1 : 0); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Scene
    {
        /// <summary>handed back to both callbacks</summary>
        public IntPtr Context;
        /// <summary>Writes the nearest `capacity` hits, nearest first and one a solid; returns how many.</summary>
        public IntPtr Sweep;
        /// <summary>Writes a solid's bounds, or returns false if it has none.</summary>
        public IntPtr Bounds;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Allocator
    {
        /// <summary>handed back to the function</summary>
        public IntPtr Context;
        /// <summary>As realloc: a NULL `memory` allocates, and a failure returns NULL and keeps the old
        /// block. A `size` of 0 frees `memory`, which is then never NULL. Blocks are aligned as
        /// malloc's.</summary>
        public IntPtr Reallocate;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PipelineDesc
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        public Axes Axes;
        /// <summary>cm in one of your units; VT_AUTO is 100 with Y up, and 1 with Z up</summary>
        public float Unit;
        public Scene Scene;
        public Allocator Allocator;
        internal byte* camera;
        /// <summary>the player's at first</summary>
        public string Camera { get => Texts.Read(camera); set => camera = Texts.Keep(value); }
        internal UIntPtr maxTargets;
        /// <summary>in a frame; there is no limit in the library's own axes and unit</summary>
        public int MaxTargets { get => (int)maxTargets; set => maxTargets = (UIntPtr)checked((uint)value); }
        /// <summary>your own cameras and modifiers</summary>
        public IntPtr* Types;
        internal UIntPtr typeCount;
        public int TypeCount { get => (int)typeCount; set => typeCount = (UIntPtr)checked((uint)value); }
        /// <summary>NULL, and the pipeline keeps its own settings. Otherwise see
        /// vt_pipeline_use_settings.</summary>
        public IntPtr Settings;

        public static PipelineDesc Defaults
        {
            get { PipelineDesc value; Native.vt_pipeline_desc_init(&value, (UIntPtr)sizeof(PipelineDesc)); return value; }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Event
    {
        public EventKind Kind;
        /// <summary>VT_NO_ID unless the kind says otherwise</summary>
        public uint Id;
        internal fixed byte name[64];
        /// <summary>empty unless the kind says otherwise</summary>
        public string Name { get { fixed (byte* text = name) return Texts.Read(text); } }
    }

    /// <summary>Column-major, as OpenGL and cglm store them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Matrix
    {
        internal fixed float m[16];
        public float this[int index]
        {
            get { fixed (float* items = m) return items[Native.Index(index, 16)]; }
            set { fixed (float* items = m) items[Native.Index(index, 16)] = value; }
        }
    }

    /// <summary>The texts in both reports are never NULL, and last until the pipeline is next
    /// changed. Set `size` to the struct's size before the call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PipelineReport
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        internal byte* camera;
        /// <summary>the one that has the view or is gaining it</summary>
        public string Camera { get => Texts.Read(camera); set => camera = Texts.Keep(value); }
        internal byte* script;
        /// <summary>the rail, or other scripted variant, that is playing; or empty</summary>
        public string Script { get => Texts.Read(script); set => script = Texts.Keep(value); }
        internal byte* startRig;
        /// <summary>the rig when no rule or zone asks for another</summary>
        public string StartRig { get => Texts.Read(startRig); set => startRig = Texts.Keep(value); }
        internal byte* rig;
        /// <summary>the rig chosen now</summary>
        public string Rig { get => Texts.Read(rig); set => rig = Texts.Keep(value); }
        internal byte* problem;
        /// <summary>why some settings are not in force; empty if all are</summary>
        public string Problem { get => Texts.Read(problem); set => problem = Texts.Keep(value); }
        internal byte problemIsError;
        /// <summary>a camera refused them, rather than turning one feature off</summary>
        public bool ProblemIsError { get => problemIsError != 0; set => problemIsError = (byte)(value ? 1 : 0); }
        internal byte velocityDisagrees;
        /// <summary>The subject's velocity does not explain how its position changes, which makes
        /// cameras judder. Check the frame's `has_velocity` and `step_time`.</summary>
        public bool VelocityDisagrees { get => velocityDisagrees != 0; set => velocityDisagrees = (byte)(value ? 1 : 0); }
        /// <summary>by how much, a second, over about the last quarter second</summary>
        public float VelocityError;
        internal byte* sequence;
        /// <summary>the one that is playing; or empty</summary>
        public string Sequence { get => Texts.Read(sequence); set => sequence = Texts.Keep(value); }
        internal UIntPtr shot;
        /// <summary>of that sequence; `shot` counts from 0</summary>
        public int Shot { get => (int)shot; set => shot = (UIntPtr)checked((uint)value); }
        internal UIntPtr shotCount;
        /// <summary>of that sequence; `shot` counts from 0</summary>
        public int ShotCount { get => (int)shotCount; set => shotCount = (UIntPtr)checked((uint)value); }

        // Points the texts at copies, which outlast the library's own.
        internal void KeepTexts()
        {
            Camera = Camera;
            Script = Script;
            StartRig = StartRig;
            Rig = Rig;
            Problem = Problem;
            Sequence = Sequence;
        }
    }

    /// <summary>A section [rule.NAME].</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RuleSettings
    {
        internal byte enabled;
        public bool Enabled { get => enabled != 0; set => enabled = (byte)(value ? 1 : 0); }
        internal fixed byte when[256];
        /// <summary>empty always holds</summary>
        public string When { get { fixed (byte* text = when) return Texts.Read(text); } }
        internal fixed byte rig[64];
        /// <summary>or empty</summary>
        public string Rig { get { fixed (byte* text = rig) return Texts.Read(text); } }
        internal fixed byte mode[64];
        /// <summary>a camera, a rail or a sequence; or empty</summary>
        public string Mode { get { fixed (byte* text = mode) return Texts.Read(text); } }
        /// <summary>The highest that holds wins, and among equals the one that began last. A zone's own
        /// `rig` and `mode` rank just below the rules of priority 0.</summary>
        public int Priority;
        /// <summary>s for which `when` must hold before the rule begins</summary>
        public float Delay;
        /// <summary>s that the rule lasts at least</summary>
        public float MinTime;
        internal byte needsSight;
        /// <summary>It holds only while its `mode` has the subject in the picture, with no solid
        /// between. Among such rules of one priority, the one that began first wins.</summary>
        public bool NeedsSight { get => needsSight != 0; set => needsSight = (byte)(value ? 1 : 0); }
        /// <summary>s that a change of sight, and the present shot, last before it counts</summary>
        public float SightTime;
        /// <summary>percent of the screen; nearer its edge, sight is lost at once. 0 is off</summary>
        public float SightMargin;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RuleReport
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        internal byte* name;
        public string Name { get => Texts.Read(name); set => name = Texts.Keep(value); }
        public RuleSettings* Settings;
        internal byte met;
        /// <summary>its conditions hold</summary>
        public bool Met { get => met != 0; set => met = (byte)(value ? 1 : 0); }
        internal byte holds;
        /// <summary>and its `delay` has passed, or else its `min_time` has not</summary>
        public bool Holds { get => holds != 0; set => holds = (byte)(value ? 1 : 0); }
        internal byte wins;
        /// <summary>its rig or its mode is the one in use</summary>
        public bool Wins { get => wins != 0; set => wins = (byte)(value ? 1 : 0); }
        internal byte outOfSight;
        /// <summary>it would be met, but its camera does not see the subject</summary>
        public bool OutOfSight { get => outOfSight != 0; set => outOfSight = (byte)(value ? 1 : 0); }

        // Points the texts at copies, which outlast the library's own.
        internal void KeepTexts()
        {
            Name = Name;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RecordDesc
    {
        internal UIntPtr size;
        public int Size { get => (int)size; set => size = (UIntPtr)checked((uint)value); }
        internal byte* path;
        /// <summary>The capture's file, in a folder that exists. The capture names other files from
        /// there.</summary>
        public string Path { get => Texts.Read(path); set => path = Texts.Keep(value); }
        /// <summary>Takes the bytes in place of files; or NULL. `path` is that of the file that they
        /// continue: the capture, its trace, or its triangles. Return false on a failure, which
        /// ends the writing.</summary>
        public IntPtr Write;
        public IntPtr Context;
        internal byte* preset;
        /// <summary>The preset file whose edits `check` looks for. NULL names those that the pipeline
        /// loaded.</summary>
        public string Preset { get => Texts.Read(preset); set => preset = Texts.Keep(value); }
        internal byte* level;
        /// <summary>The level, if any, in one of two ways. Either a file: glTF, GLB, OBJ or FBX in
        /// metres with Y up and north along -Z, or else a map that scales and turns one.</summary>
        public string Level { get => Texts.Read(level); set => level = Texts.Keep(value); }
        /// <summary>Or triangles in your axes, three corners each, which are written beside the capture.</summary>
        public Vec3* Corners;
        internal UIntPtr triangleCount;
        public int TriangleCount { get => (int)triangleCount; set => triangleCount = (UIntPtr)checked((uint)value); }
        /// <summary>the solid that each belongs to, in runs; or NULL for one solid</summary>
        public uint* TriangleIds;

        public static RecordDesc Defaults
        {
            get { RecordDesc value; Native.vt_record_desc_init(&value, (UIntPtr)sizeof(RecordDesc)); return value; }
        }
    }

    /// <summary>A solid that is not in the level because it moves, such as a lift or a door. In your
    /// axes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct RecordBox
    {
        /// <summary>as your sweeps report it</summary>
        public uint Id;
        public Vec3 Center;
        /// <summary>along your axes, at a heading of 0; a size of 0 takes it away</summary>
        public Vec3 Size;
        public float Heading;
    }

    public sealed unsafe partial class Pipeline
    {
        /// <summary>Replaces all settings with the defaults and a preset file's values. The picture
        /// eases to its new place over `director.blend_time`. A failure gives "FILE:LINE:
        /// cause" and changes nothing.</summary>
        public void Load(string path)
        {
            Error error;
            Status answer = Native.vt_pipeline_load(Begin(), path, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Sets one full key at once, failing as vt_settings_set does. A value that contradicts
        /// another is kept, and shows as the report's `problem` until the other is changed too.</summary>
        public void Set(string key, string value)
        {
            Error error;
            Status answer = Native.vt_pipeline_set(Begin(), key, value, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Asks for a camera or a rail, in place of this requester's last. A camera is active
        /// while anyone asks for it: the player, your requesters 1 to VT_MAX_REQUESTERS - 1, a
        /// zone or a rule. A rail has the view over other cameras; otherwise the latest request
        /// has it. VT_NOT_FOUND offers the nearest name. A sequence is asked for in the same
        /// way; it and a rail each end the other. VT_PLAYER cannot ask for either, since they
        /// end.</summary>
        public void Request(int requester, string camera)
        {
            Error error;
            Status answer = Native.vt_pipeline_request(Begin(), requester, camera, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>VT_NOT_FOUND if the requester holds nothing; VT_REFUSED for VT_PLAYER.</summary>
        public Status Release(int requester)
        {
            Status answer = Native.vt_pipeline_release(Begin(), requester);
            End();
            return answer;
        }

        /// <summary>Ends the sequence that is playing, whoever asked for it. VT_NOT_FOUND if there is
        /// none; VT_REFUSED if it is not `skippable`.</summary>
        public Status Skip()
        {
            Status answer = Native.vt_pipeline_skip(Begin());
            End();
            return answer;
        }

        /// <summary>The camera, rail or sequence that the requester holds; empty if none.</summary>
        public string Requested(int requester)
        {
            byte* answer = Native.vt_pipeline_requested(Begin(), requester);
            End();
            return Texts.Read(answer);
        }

        /// <summary>Blends to a rig, and uses it in place of `director.start_rig` until that setting
        /// changes.</summary>
        public void SetStartRig(string rig)
        {
            Error error;
            Status answer = Native.vt_pipeline_set_start_rig(Begin(), rig, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>A number for rules and gameplay shifts to read. It fails as vt_rig_set_driver does.</summary>
        public Status SetDriver(string name, float value)
        {
            Status answer = Native.vt_pipeline_set_driver(Begin(), name, value);
            End();
            return answer;
        }

        /// <summary>The player's say in lock-on, from the next frame's start; see vt_softlock_request.
        /// Holding VT_NO_ID holds the present target, or else the best. A switch goes `steps`
        /// targets to the right, or to the left if negative, and holds the one that it reaches.</summary>
        public Status HoldTarget(uint target)
        {
            Status answer = Native.vt_pipeline_hold_target(Begin(), target);
            End();
            return answer;
        }

        public Status SwitchTarget(int steps)
        {
            Status answer = Native.vt_pipeline_switch_target(Begin(), steps);
            End();
            return answer;
        }

        public Status ReleaseTarget()
        {
            Status answer = Native.vt_pipeline_release_target(Begin());
            End();
            return answer;
        }

        /// <summary>Starts a knock at a place, `delay` seconds into the next frame. It fails as
        /// vt_shake_add_timed_impulse does.</summary>
        public Status Shake(Vec3 position, float strength, float delay)
        {
            Status answer = Native.vt_pipeline_shake(Begin(), &position, strength, delay);
            End();
            return answer;
        }

        /// <summary>As vt_trackers_set, from your axes and unit.</summary>
        public Status SetTracker(Tracker tracker)
        {
            Status answer = Native.vt_pipeline_set_tracker(Begin(), trackers, &tracker);
            End();
            return answer;
        }

        /// <summary>Call it with the offset that you added to every position in your world. The view
        /// moves by just that, and so do the preset's regions and rails.</summary>
        public Status ShiftOrigin(Vec3 offset)
        {
            Status answer = Native.vt_pipeline_shift_origin(Begin(), &offset);
            End();
            return answer;
        }

        /// <summary>Takes a waiting event; false if none is left. Unread ones are dropped in time.</summary>
        public bool PollEvent(out Event @event)
        {
            var newEvent = new Event();
            byte answer = Native.vt_pipeline_poll_event(Begin(), &newEvent);
            @event = newEvent;
            End();
            return answer != 0;
        }

        /// <summary>The latest result's matrices, from your world to an eye space with X right and Y up
        /// that looks along -Z, and from there to clip space. Either may be NULL. 0 &lt;
        /// near_depth &lt; far_depth; a `near_depth` of VT_AUTO is the result's.</summary>
        public Status Matrices(ClipSpace clipSpace, float nearDepth, float farDepth, out Matrix view, out Matrix projection)
        {
            var newView = new Matrix();
            var newProjection = new Matrix();
            Status answer = Native.vt_pipeline_matrices(Begin(), clipSpace, nearDepth, farDepth, &newView, &newProjection);
            view = newView;
            projection = newProjection;
            End();
            return answer;
        }

        public Status GetReport(out PipelineReport report)
        {
            var newReport = new PipelineReport { Size = sizeof(PipelineReport) };
            Status answer = Native.vt_pipeline_get_report(Begin(), &newReport);
            newReport.KeepTexts();
            report = newReport;
            End();
            return answer;
        }

        /// <summary>The rules in the preset's order; false past the end.</summary>
        public bool RuleAt(int index, out RuleReport report)
        {
            var newReport = new RuleReport { Size = sizeof(RuleReport) };
            byte answer = Native.vt_pipeline_rule_at(Begin(), (UIntPtr)checked((uint)index), &newReport);
            newReport.KeepTexts();
            report = newReport;
            End();
            return answer != 0;
        }

        /// <summary>Starts a recording. So that a replay starts from the same state, the library's
        /// cameras settle where they are: a blend, a lag or a shake in progress ends, and what
        /// is kept of the recent past is dropped. The files are written ten times a second, and
        /// play up to there after a crash. VT_REFUSED if one is running.</summary>
        public void Record(RecordDesc desc)
        {
            Error error;
            Status answer = Native.vt_pipeline_record(Begin(), &desc, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Ends it, as destroying the pipeline also does, and reports why it stopped early if
        /// it did: a failed write (VT_IO_ERROR), 24 hours or 4 GB (VT_FULL), or
        /// vt_pipeline_copy into this pipeline (VT_REFUSED). VT_NOT_FOUND if none is running.</summary>
        public void EndRecording()
        {
            Error error;
            Status answer = Native.vt_pipeline_end_recording(Begin(), &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Keeps the latest `seconds`, up to 3600, in a buffer of `bytes`, at least 65536; or
        /// as much of them as fits. It does not disturb the cameras. 0 seconds stops that.</summary>
        public void KeepRecent(float seconds, int bytes)
        {
            Error error;
            Status answer = Native.vt_pipeline_keep_recent(Begin(), seconds, (UIntPtr)checked((uint)bytes), &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Writes what is kept as a recording, and goes on keeping. Unless that reaches back to
        /// the first update, the replay's cameras start up to ten seconds earlier, unseen, to
        /// get where the game's were. VT_NOT_FOUND if no frame is kept.</summary>
        public void SaveRecent(RecordDesc desc)
        {
            Error error;
            Status answer = Native.vt_pipeline_save_recent(Begin(), &desc, &error);
            End();
            VantageException.Check(answer, &error);
        }

        /// <summary>Says where a moving solid is. Call it before each update: it does nothing unless the
        /// pipeline is being recorded or kept. VT_FULL beyond VT_MAX_RECORD_BOXES at one time.</summary>
        public Status RecordBox(RecordBox box)
        {
            Status answer = Native.vt_pipeline_record_box(Begin(), &box);
            End();
            return answer;
        }
    }

    public static unsafe partial class Native
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate UIntPtr SweepCallback(IntPtr argument1, Sweep* argument2, Hit* argument3, UIntPtr argument4);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate byte BoundsCallback(IntPtr argument1, uint argument2, Bounds* argument3);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vt_version();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vt_preset_parse(IntPtr bytes, UIntPtr size, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_preset_destroy(IntPtr preset);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_settings_get(IntPtr settings, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, IntPtr text, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern SoftlockCandidate vt_softlock_candidate_defaults();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Tracker vt_tracker_defaults();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vt_trackers_create();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_trackers_destroy(IntPtr trackers);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_trackers_remove(IntPtr trackers, uint id);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr vt_trackers_count(IntPtr trackers);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_frame_init(Frame* frame, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_result_init(Result* result, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_pipeline_desc_init(PipelineDesc* desc, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vt_pipeline_create(PipelineDesc* desc, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_copy(IntPtr to, IntPtr from);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_pipeline_destroy(IntPtr pipeline);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_load(IntPtr pipeline, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_load_presets(IntPtr pipeline, IntPtr* presets, UIntPtr count, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_set(IntPtr pipeline, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.LPUTF8Str)] string value, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vt_pipeline_settings(IntPtr pipeline);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_update(IntPtr pipeline, Frame* frame, Result* result);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_snap(IntPtr pipeline, Frame* frame, Result* result);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_request(IntPtr pipeline, int requester, [MarshalAs(UnmanagedType.LPUTF8Str)] string camera, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_release(IntPtr pipeline, int requester);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_skip(IntPtr pipeline);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte* vt_pipeline_requested(IntPtr pipeline, int requester);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_set_start_rig(IntPtr pipeline, [MarshalAs(UnmanagedType.LPUTF8Str)] string rig, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_set_driver(IntPtr pipeline, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, float value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_hold_target(IntPtr pipeline, uint target);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_switch_target(IntPtr pipeline, int steps);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_release_target(IntPtr pipeline);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_shake(IntPtr pipeline, Vec3* position, float strength, float delay);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_set_tracker(IntPtr pipeline, IntPtr trackers, Tracker* tracker);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_shift_origin(IntPtr pipeline, Vec3* offset);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte vt_pipeline_poll_event(IntPtr pipeline, Event* @event);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_matrices(IntPtr pipeline, ClipSpace clipSpace, float nearDepth, float farDepth, Matrix* view, Matrix* projection);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern float vt_pipeline_coming_turn(IntPtr pipeline, Frame* frame, float seconds);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_get_report(IntPtr pipeline, PipelineReport* report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern byte vt_pipeline_rule_at(IntPtr pipeline, UIntPtr index, RuleReport* report);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void vt_record_desc_init(RecordDesc* desc, UIntPtr size);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_record(IntPtr pipeline, RecordDesc* desc, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_end_recording(IntPtr pipeline, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_keep_recent(IntPtr pipeline, float seconds, UIntPtr bytes, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_save_recent(IntPtr pipeline, RecordDesc* desc, Error* error);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern Status vt_pipeline_record_box(IntPtr pipeline, RecordBox* box);
    }
}
