/* Checks an OBJ file's text and slims it for assimp, which names no line in its errors, and would
 * spend much of its memory on normals and texture coordinates. */
#ifndef VANTAGE_WORLD_OBJ_TEXT_H
#define VANTAGE_WORLD_OBJ_TEXT_H

#include "text/text.h"

/* Rewrites the text in place with only its positions, faces, names and materials, and writes its
 * new length; it is then not terminated. Fails with "NAME:LINE: cause". */
bool obj_text_prepare(char *text, size_t *length, const char *name, vt_error *error);

#endif
