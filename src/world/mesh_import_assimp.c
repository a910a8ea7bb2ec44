/* assimp opens no file itself: it reads from memory what the map's reader fetches. A mesh can then
 * come from inside a recording, and the map learns which files to watch. */
#include "world/mesh_import.h"

#include "math/vector.h"
#include "text/file.h"
#include "world/obj_text.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

typedef struct fetched_file {
    struct fetched_file *next;
    map_bytes contents;
    int open_count;
    char name[MAP_TEXT_SIZE];
} fetched_file;

typedef struct importer {
    imported_mesh *mesh;
    const char *name;
    map_file_reader *fetch;
    void *context;
    fetched_file *files; /* kept, because assimp opens each several times */
    vt_error missing;    /* why the first file that could not be fetched was not */
    vt_error *error;
} importer;

/* ---- Files ---- */

static bool is_gltf(const char *name)
{
    return vt_text_is(vt_path_ending(name), ".gltf") || vt_text_is(vt_path_ending(name), ".glb");
}

/* Text formats are given to assimp as UTF-8, with plain line ends. */
static bool decode_text(fetched_file *file, vt_error *error)
{
    static const char *const text_endings[] = {".obj", ".mtl", ".gltf", NULL};
    int format = vt_span_choice(vt_span_of(vt_path_ending(file->name)), text_endings);
    if (format < 0 || file->contents.size == 0)
        return true;
    char *text = vt_text_decode(file->contents.bytes, file->contents.size, file->name, error);
    free(file->contents.bytes);
    size_t size = text ? strlen(text) : 0;
    if (!text || (format == 0 && !obj_text_prepare(text, &size, file->name, error))) {
        free(text);
        return false;
    }
    char *fitted = realloc(text, size + 1);
    file->contents = (map_bytes){fitted ? fitted : text, size};
    return true;
}

/* NULL, with the cause, if it cannot be had. */
static fetched_file *fetch_file(importer *self, const char *name, vt_error *error)
{
    for (fetched_file *file = self->files; file; file = file->next)
        if (strcmp(file->name, name) == 0)
            return file;
    fetched_file *file = calloc(1, sizeof *file);
    if (!file || !vt_text_copy(file->name, sizeof file->name, name))
        vt_error_set(error, file ? "a file's name is too long" : "out of memory");
    else if (self->fetch(self->context, name, &file->contents, error) && decode_text(file, error)) {
        file->next = self->files;
        self->files = file;
        return file;
    }
    free(file);
    return NULL;
}

static void forget_file(importer *self, fetched_file *file)
{
    fetched_file **link = &self->files;
    while (*link != file)
        link = &(*link)->next;
    *link = file->next;
    free(file->contents.bytes);
    free(file);
}

typedef struct open_file {
    struct aiFile calls; /* first, so that a pointer to it is one to the whole */
    fetched_file *source;
    size_t position;
} open_file;

static size_t read_file(struct aiFile *calls, char *to, size_t item_size, size_t count)
{
    open_file *file = (open_file *)calls;
    size_t left = item_size > 0 ? (file->source->contents.size - file->position) / item_size : 0;
    count = count < left ? count : left;
    if (count > 0)
        memcpy(to, (const char *)file->source->contents.bytes + file->position, count * item_size);
    file->position += count * item_size;
    return count;
}

static size_t file_position(struct aiFile *calls)
{
    return ((open_file *)calls)->position;
}

static size_t file_size(struct aiFile *calls)
{
    return ((open_file *)calls)->source->contents.size;
}

static enum aiReturn seek_file(struct aiFile *calls, size_t offset, enum aiOrigin origin)
{
    open_file *file = (open_file *)calls;
    size_t start = origin == aiOrigin_CUR ? file->position : 0;
    size_t position = offset + (origin == aiOrigin_END ? file->source->contents.size : start);
    if (position > file->source->contents.size)
        return aiReturn_FAILURE;
    file->position = position;
    return aiReturn_SUCCESS;
}

/* A glTF file names its buffers by URIs, in which a space is %20. */
static void decode_uri(char *to, size_t size, const char *uri)
{
    size_t length = 0;
    for (; *uri && length + 1 < size; uri++) {
        bool escaped = uri[0] == '%' && strspn(uri + 1, "0123456789abcdefABCDEF") >= 2;
        to[length++] = *uri;
        if (!escaped)
            continue;
        to[length - 1] = (char)strtol((const char[]){uri[1], uri[2], '\0'}, NULL, 16);
        uri += 2;
    }
    to[length] = '\0';
}

static struct aiFile *open_for_assimp(struct aiFileIO *system, const char *name, const char *mode)
{
    (void)mode;
    importer *self = (importer *)(void *)system->UserData;
    char decoded[VT_PATH_SIZE];
    if (is_gltf(self->name) && strcmp(name, self->name) != 0) {
        decode_uri(decoded, sizeof decoded, name);
        name = decoded;
    }
    fetched_file *fetched =
        fetch_file(self, name, self->missing.message[0] ? NULL : &self->missing);
    open_file *file = fetched ? malloc(sizeof *file) : NULL;
    if (!file)
        return NULL;
    *file = (open_file){{.ReadProc = read_file,
                         .TellProc = file_position,
                         .FileSizeProc = file_size,
                         .SeekProc = seek_file},
                        fetched};
    fetched->open_count++;
    return &file->calls;
}

/* A file that assimp has read to its end is freed at once, to leave room for the scene. */
static void close_for_assimp(struct aiFileIO *system, struct aiFile *file)
{
    open_file *closed = (open_file *)file;
    if (closed->position == closed->source->contents.size && closed->source->open_count == 1)
        forget_file((importer *)(void *)system->UserData, closed->source);
    else
        closed->source->open_count--;
    free(closed);
}

/* ---- The scene ---- */

/* Files give colours as linear light. */
static uint32_t srgb_byte(float linear)
{
    linear = linear > 0.0f ? fminf(linear, 1.0f) : 0.0f;
    float encoded =
        linear <= 0.0031308f ? 12.92f * linear : 1.055f * powf(linear, 1.0f / 2.4f) - 0.055f;
    return (uint32_t)lroundf(255.0f * encoded);
}

static uint32_t pack_color(struct aiColor4D color)
{
    return srgb_byte(color.r) << 16U | srgb_byte(color.g) << 8U | srgb_byte(color.b);
}

/* False for white, which only a texture would colour, and for assimp's grey for no material. */
static bool read_material(const struct aiMaterial *material, struct aiColor4D *color)
{
    const struct aiColor4D white = {1.0f, 1.0f, 1.0f, 1.0f};
    const float made_up_grey = 0.6f;
    *color = white;
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, color);
    bool is_grey = color->r == color->g && color->g == color->b;
    if (is_grey && color->r == made_up_grey)
        *color = white;
    return !is_grey || color->r < 1.0f;
}

static size_t add_triangles(const struct aiScene *scene, const struct aiMesh *part,
                            const struct aiMatrix4x4 *transform, mesh_triangle *triangles)
{
    struct aiColor4D base;
    bool has_color = read_material(scene->mMaterials[part->mMaterialIndex], &base);
    uint32_t color = has_color ? pack_color(base) : MESH_NO_COLOR;
    bool mirrored = aiMatrix4Determinant(transform) < 0.0f;
    size_t count = 0;
    for (const struct aiFace *face = part->mFaces; face < part->mFaces + part->mNumFaces; face++) {
        if (face->mNumIndices != 3)
            continue; /* a point or a line */
        for (size_t i = 0; i < 3; i++) {
            struct aiVector3D corner = part->mVertices[face->mIndices[mirrored ? 2 - i : i]];
            aiTransformVecByMatrix4(&corner, transform);
            triangles[count].corners[i] = (vt_vec3){corner.x, corner.y, corner.z};
        }
        if (part->mColors[0]) {
            struct aiColor4D own = part->mColors[0][face->mIndices[0]];
            color = pack_color((struct aiColor4D){base.r * own.r, base.g * own.g, base.b * own.b});
        }
        triangles[count++].color = color;
    }
    return count;
}

static bool add_node(importer *self, const struct aiScene *scene, const struct aiNode *node,
                     const struct aiMatrix4x4 *transform)
{
    imported_mesh *mesh = self->mesh;
    size_t faces = 0;
    for (size_t i = 0; i < node->mNumMeshes; i++)
        faces += scene->mMeshes[node->mMeshes[i]]->mNumFaces;
    if (faces == 0)
        return true;
    if (mesh->triangle_count + faces > MAP_MAX_TRIANGLES)
        return vt_fail(self->error, "%s: it has more than the limit of %d triangles", self->name,
                       MAP_MAX_TRIANGLES);
    imported_node *nodes =
        vt_grow(mesh->nodes, &mesh->node_capacity, mesh->node_count + 1, sizeof *nodes);
    mesh->nodes = nodes ? nodes : mesh->nodes;
    imported_node added = {.triangles = nodes ? malloc(faces * sizeof(mesh_triangle)) : NULL};
    if (!added.triangles)
        return vt_fail(self->error, "%s: out of memory", self->name);
    /* That is assimp's name for an OBJ's unnamed part. */
    if (strcmp(node->mName.data, "defaultobject") != 0)
        vt_text_copy(added.name, sizeof added.name, node->mName.data);
    for (size_t i = 0; i < node->mNumMeshes; i++)
        added.count += add_triangles(scene, scene->mMeshes[node->mMeshes[i]], transform,
                                     added.triangles + added.count);
    mesh->triangle_count += added.count;
    if (added.count > 0)
        mesh->nodes[mesh->node_count++] = added;
    else
        free(added.triangles);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp has already gone */
static bool add_branch(importer *self, const struct aiScene *scene, const struct aiNode *node,
                       const struct aiMatrix4x4 *transform)
{
    bool good = add_node(self, scene, node, transform);
    for (size_t i = 0; good && i < node->mNumChildren; i++) {
        struct aiMatrix4x4 inner = *transform;
        aiMultiplyMatrix4(&inner, &node->mChildren[i]->mTransformation);
        good = add_branch(self, scene, node->mChildren[i], &inner);
    }
    return good;
}

/* An FBX file states its unit and its up axis. */
static void read_conventions(imported_mesh *mesh, const struct aiMetadata *facts)
{
    for (size_t i = 0; facts && i < facts->mNumProperties; i++) {
        const struct aiMetadataEntry *value = &facts->mValues[i];
        if (strcmp(facts->mKeys[i].data, "UnitScaleFactor") == 0 && value->mType == AI_FLOAT)
            mesh->unit = *(const float *)value->mData;
        if (strcmp(facts->mKeys[i].data, "UpAxis") == 0 && value->mType == AI_INT32)
            mesh->z_up = *(const int32_t *)value->mData == 2;
    }
}

static bool explain_failure(const importer *self)
{
    if (is_gltf(self->name) && self->missing.message[0])
        return vt_fail(self->error, "%s: it needs %s", self->name, self->missing.message);
    /* assimp's words may quote any of the file's bytes. */
    const char *cause = aiGetErrorString();
    int length = 0;
    while (cause[length] >= ' ' && cause[length] <= '~')
        length++;
    return vt_fail(self->error,
                   "%s: the file is damaged, cut short or of another format (assimp: %.*s)",
                   self->name, length, cause);
}

bool mesh_import(imported_mesh *mesh, const char *name, map_file_reader *fetch, void *context,
                 vt_error *error)
{
    importer self = {mesh, name, fetch, context, .error = error};
    const fetched_file *file = fetch_file(&self, name, error);
    if (!file)
        return false;
    bool is_empty = file->contents.size == 0;
    struct aiFileIO system = {open_for_assimp, close_for_assimp, (char *)&self};
    const unsigned steps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;
    const struct aiScene *scene = is_empty ? NULL : aiImportFileEx(name, steps, &system);
    bool good = scene ||
                (is_empty ? vt_fail(error, "%s: the file is empty", name) : explain_failure(&self));
    while (self.files)
        forget_file(&self, self.files);
    if (scene && scene->mRootNode) {
        /* An FBX file has no root transform, so any is a version of assimp applying its unit. */
        struct aiMatrix4x4 root = scene->mRootNode->mTransformation;
        if (vt_text_is(vt_path_ending(name), ".fbx"))
            aiIdentityMatrix4(&root);
        read_conventions(mesh, scene->mMetaData);
        good = add_branch(&self, scene, scene->mRootNode, &root);
    }
    aiReleaseImport(scene);
    return good;
}
