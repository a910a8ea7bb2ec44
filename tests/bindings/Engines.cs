// Stand-ins for what docs/bindings.md uses of Unity and Godot, so that its use of Vantage is compiled.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z, magnitude;
        public static Vector3 up;
        public Vector3(float x, float y, float z) : this() { }
        public static Vector3 operator -(Vector3 a, Vector3 b) => a;
        public static Vector3 operator /(Vector3 a, float b) => a;
    }
    public struct Quaternion { public Quaternion(float x, float y, float z, float w) { } }
    public struct LayerMask { }
    public struct RaycastHit { public int colliderInstanceID; public float distance; public Vector3 normal; }
    public class Transform
    {
        public Vector3 position, eulerAngles;
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { }
    }
    public class MonoBehaviour { public Transform transform; public T GetComponent<T>() => default(T); }
    public class Camera { public float fieldOfView; }
    public class TextAsset { public string text; }
    public static class Time { public static float deltaTime; }
    public static class Screen { public static int width, height; }
    public static class Input { public static float GetAxis(string name) => 0; }
    public static class Mathf { public static float Max(float a, float b) => a; }
    public static class Physics
    {
        public static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction,
                                             RaycastHit[] results, float distance, LayerMask mask) => 0;
    }
}

namespace Godot
{
    public struct Vector3
    {
        public float X, Y, Z;
        public Vector3(float x, float y, float z) : this() { }
        public static Vector3 operator -(Vector3 a, Vector3 b) => a;
    }
    public struct Quaternion { public Quaternion(float x, float y, float z, float w) { } }
    public struct Basis { public Basis(Quaternion rotation) { } }
    public struct Transform3D { public Transform3D(Basis basis, Vector3 origin) { } }
    public struct Rid { public ulong Id; }
    public class ExportAttribute : System.Attribute { }
    public class Node3D
    {
        public Vector3 GlobalPosition, GlobalRotationDegrees;
        public Transform3D GlobalTransform;
        public virtual void _EnterTree() { }
        public virtual void _ExitTree() { }
        public virtual void _PhysicsProcess(double delta) { }
    }
    public class Camera3D : Node3D { public float Fov; }
    public class CharacterBody3D : Node3D { public Vector3 Velocity; }
    public class SphereShape3D { public float Radius; }
    public class ShapeCast3D : Node3D
    {
        public object Shape;
        public Vector3 TargetPosition;
        public void ForceShapecastUpdate() { }
        public bool IsColliding() => false;
        public Rid GetColliderRid(int index) => new Rid();
        public Vector3 GetCollisionNormal(int index) => new Vector3();
        public float GetClosestCollisionSafeFraction() => 0;
    }
    public static class FileAccess { public static string GetFileAsString(string path) => ""; }
    public static class Mathf { public static float Max(float a, float b) => a; }
}
