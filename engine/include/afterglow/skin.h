/* Meshes with textures or with coloured vertices. */
#ifndef AFTERGLOW_SKIN_H
#define AFTERGLOW_SKIN_H

#include "afterglow/camera.h"
#include "afterglow/image.h"

AG_BEGIN_C

typedef struct {
    ag_shading shading;
    /* The faces take these in turn, and start again when they run out. */
    const ag_image *textures;
    int texture_count;
    /* For each corner of each face, in the mesh's order, as shares of the texture's sides. With
     * NULL, corners go clockwise round the whole texture from its top left. */
    const ag_vec2 *places;
    const ag_colour *colours; /* for each vertex, with AG_COLOURS */
    bool lit;                 /* darkens each face by its angle to the pose's light */
} ag_skin;

/* Like ag_draw_mesh, but the skin takes the place of the pose's style and inks. Returns how many
 * triangles faced the camera and reached past its near plane. */
int ag_draw_skinned_mesh(const ag_camera *camera, const ag_mesh *mesh, const ag_mesh_pose *pose,
                         const ag_skin *skin);

AG_END_C

#endif
