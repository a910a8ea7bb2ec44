/* Writes the C source of `asset_list`.  Usage: embed OUTPUT.c FONT [FILE...] */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool write_bytes(FILE *out, int index, const char *path)
{
    FILE *in = fopen(path, "rb");
    if (!in) {
        perror(path);
        return false;
    }
    fprintf(out, "static const unsigned char bytes_%d[] = {", index);
    for (int byte = 0, count = 0; (byte = getc(in)) != EOF; count++)
        fprintf(out, "%s%d,", count % 32 ? "" : "\n", byte);
    fputs("0};\n", out);
    bool whole = !ferror(in);
    return fclose(in) == 0 && whole;
}

static bool write_source(FILE *out, char **paths, int count)
{
    fputs("#include \"assets.h\"\n", out);
    for (int i = 0; i < count; i++)
        if (!write_bytes(out, i, paths[i]))
            return false;
    fputs("const asset asset_list[] = {\n", out);
    for (int i = 0; i < count; i++)
        fprintf(out, "{\"%s\", (const char *)bytes_%d, sizeof bytes_%d - 1},\n",
                i == 0 ? "font" : base_name(paths[i]), i, i);
    fputs("{0}};\n", out);
    return !ferror(out);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: embed OUTPUT.c FONT [FILE...]\n", stderr);
        return 2;
    }
    FILE *out = fopen(argv[1], "w");
    if (!out) {
        perror(argv[1]);
        return 1;
    }
    bool written = write_source(out, argv + 2, argc - 2);
    return fclose(out) == 0 && written ? 0 : 1;
}
