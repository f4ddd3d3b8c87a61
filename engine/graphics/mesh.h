/* What plain meshes and skinned ones share. */
#ifndef AFTERGLOW_MESH_H
#define AFTERGLOW_MESH_H

#include "afterglow/camera.h"

typedef struct {
    const uint8_t *corners; /* the count comes just before */
    float depth;
    uint8_t number; /* among the mesh's faces */
    uint8_t level;  /* of its light, up to AG_FULL_LEVEL */
} ag_near_face;

typedef struct {
    ag_vertex vertices[AG_MESH_MAX_VERTICES];
    ag_near_face faces[AG_MESH_MAX_FACES]; /* those that look toward the camera, farthest first */
    int face_count;
} ag_seen_mesh;

/* A mesh with too many vertices shows no faces, and is counted as dropped. */
void ag_mesh_see(ag_seen_mesh *seen, const ag_camera *camera, const ag_mesh *mesh,
                 const ag_mesh_pose *pose, bool lit);

#endif
