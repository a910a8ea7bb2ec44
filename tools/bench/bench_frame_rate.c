/* Prints, as a Markdown table, how far the frame rate changes the shot in each camera. No clock is
 * read, so a busy machine gives the same figures. */
#include "rate_scenes.h"

#include <stdio.h>

int main(void)
{
    puts("| Scene | Eye, cm | Angle, degrees | The subject itself, cm | The usual ease, cm |");
    puts("|---|---|---|---|---|");
    for (const rate_scene *scene = rate_scenes; scene->name; scene++) {
        rate_gaps gaps = measure_rate_gaps(scene);
        printf("| %s | %.3f | %.3f | %.3f |", scene->name, (double)gaps.eye, (double)gaps.angle,
               (double)gaps.body);
        if (scene->usual_rate > 0)
            printf(" %.1f", (double)gaps.usual);
        puts(" |");
    }
    return 0;
}
