/* assimp opens no file itself: it reads from memory what the map's reader fetches. A mesh can then
 * come from inside a recording, and the map learns which files to watch. */
#include "world/mesh_import.h"

#include "math/vector.h"
#include "text/file.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <stdlib.h>
#include <string.h>

typedef struct fetched_file {
    struct fetched_file *next;
    map_bytes contents;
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

/* Drops an OBJ's normals, texture coordinates, loose edges and comments, in place. They are not
 * needed, and would double what assimp allocates. Indents go too: assimp skips such a line. */
static size_t strip_obj(char *text)
{
    char *end = text;
    vt_span rest = vt_span_of(text);
    bool is_face = false;
    for (vt_span line; vt_next_line(&rest, &line);) {
        line = vt_span_trim(line);
        if (line.length == 0 || strchr("#lp", line.start[0]) || strncmp(line.start, "vn", 2) == 0 ||
            strncmp(line.start, "vt", 2) == 0)
            continue;
        is_face = line.start[0] == 'f' || (is_face && end[-2] == '\\');
        bool has_numbers = is_face || line.start[0] == 'v';
        bool after_slash = false;
        for (size_t i = 0; i < line.length && !(has_numbers && line.start[i] == '#'); i++) {
            char letter = line.start[i];
            after_slash =
                is_face && letter != ' ' && letter != '\t' && (after_slash || letter == '/');
            if (!after_slash)
                *end++ = letter;
        }
        *end++ = '\n';
    }
    return (size_t)(end - text);
}

/* Text formats are given to assimp as UTF-8, with plain line ends. */
static bool decode_text(fetched_file *file, vt_error *error)
{
    static const char *const text_endings[] = {".obj", ".mtl", ".gltf", NULL};
    int format = vt_span_choice(vt_span_of(vt_path_ending(file->name)), text_endings);
    if (format < 0)
        return true;
    char *text = vt_text_decode(file->contents.bytes, file->contents.size, file->name, error);
    free(file->contents.bytes);
    file->contents = (map_bytes){text, 0};
    if (!text)
        return false;
    size_t size = format == 0 ? strip_obj(text) : strlen(text);
    char *fitted = realloc(text, size + 1);
    file->contents = (map_bytes){fitted ? fitted : text, size};
    return true;
}

/* NULL, with the cause, if it cannot be had. */
static const fetched_file *fetch_file(importer *self, const char *name, vt_error *error)
{
    for (const fetched_file *file = self->files; file; file = file->next)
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

typedef struct open_file {
    struct aiFile calls; /* first, so that a pointer to it is one to the whole */
    map_bytes contents;
    size_t position;
} open_file;

static size_t read_file(struct aiFile *calls, char *to, size_t item_size, size_t count)
{
    open_file *file = (open_file *)calls;
    size_t left = item_size > 0 ? (file->contents.size - file->position) / item_size : 0;
    count = count < left ? count : left;
    if (count > 0)
        memcpy(to, (const char *)file->contents.bytes + file->position, count * item_size);
    file->position += count * item_size;
    return count;
}

static size_t file_position(struct aiFile *calls)
{
    return ((open_file *)calls)->position;
}

static size_t file_size(struct aiFile *calls)
{
    return ((open_file *)calls)->contents.size;
}

static enum aiReturn seek_file(struct aiFile *calls, size_t offset, enum aiOrigin origin)
{
    open_file *file = (open_file *)calls;
    size_t start = origin == aiOrigin_CUR ? file->position : 0;
    size_t position = offset + (origin == aiOrigin_END ? file->contents.size : start);
    if (position > file->contents.size)
        return aiReturn_FAILURE;
    file->position = position;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_for_assimp(struct aiFileIO *system, const char *name, const char *mode)
{
    (void)mode;
    importer *self = (importer *)(void *)system->UserData;
    const fetched_file *fetched =
        fetch_file(self, name, self->missing.message[0] ? NULL : &self->missing);
    open_file *file = fetched ? malloc(sizeof *file) : NULL;
    if (!file)
        return NULL;
    *file = (open_file){{.ReadProc = read_file,
                         .TellProc = file_position,
                         .FileSizeProc = file_size,
                         .SeekProc = seek_file},
                        fetched->contents};
    return &file->calls;
}

static void close_for_assimp(struct aiFileIO *system, struct aiFile *file)
{
    (void)system;
    free(file);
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
    if (strcmp(node->mName.data, "defaultobject") !=
        0) /* assimp's name for an OBJ's unnamed part */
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
    bool needs_parts = vt_text_is(vt_path_ending(self->name), ".gltf");
    if (needs_parts && self->missing.message[0])
        return vt_fail(self->error, "%s: it needs %s", self->name, self->missing.message);
    const char *cause = aiGetErrorString();
    return vt_fail(self->error, "%s: the file is damaged, cut short or of another format (%.*s)",
                   self->name, (int)strcspn(cause, "\r\n"), cause);
}

bool mesh_import(imported_mesh *mesh, const char *name, map_file_reader *fetch, void *context,
                 vt_error *error)
{
    importer self = {mesh, name, fetch, context, .error = error};
    const fetched_file *file = fetch_file(&self, name, error);
    if (!file)
        return false;
    struct aiFileIO system = {open_for_assimp, close_for_assimp, (char *)&self};
    const struct aiScene *scene =
        file->contents.size > 0
            ? aiImportFileEx(name, aiProcess_Triangulate | aiProcess_ValidateDataStructure, &system)
            : NULL;
    bool good = scene || (file->contents.size > 0 ? explain_failure(&self)
                                                  : vt_fail(error, "%s: the file is empty", name));
    while (self.files) {
        fetched_file *first = self.files;
        self.files = first->next;
        free(first->contents.bytes);
        free(first);
    }
    if (scene && scene->mRootNode) {
        /* Later versions of assimp put an FBX file's unit and axes in the root's transform. */
        struct aiMatrix4x4 root = scene->mRootNode->mTransformation;
        if (vt_text_is(vt_path_ending(name), ".fbx"))
            aiIdentityMatrix4(&root);
        read_conventions(mesh, scene->mMetaData);
        good = add_branch(&self, scene, scene->mRootNode, &root);
    }
    aiReleaseImport(scene);
    return good;
}
