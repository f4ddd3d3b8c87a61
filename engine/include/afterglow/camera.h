/* Points, lines and meshes in three dimensions.
 *
 * Move things into view space with ag_camera_see, once, and draw them there. There is no depth
 * buffer: draw far things first. */
#ifndef AFTERGLOW_CAMERA_H
#define AFTERGLOW_CAMERA_H

#include "afterglow/list.h"

AG_BEGIN_C

enum { AG_MESH_MAX_VERTICES = 64, AG_MESH_MAX_FACES = 64, AG_MESH_MAX_CORNERS = 8 };

typedef struct {
    ag_list *list;
    ag_vec3 position;
    ag_basis basis; /* negate `right` for a mirror */
    ag_rect area;
    float focal_px;
    float near; /* anything nearer is cut away */

    ag_vec2 centre_sub, slope; /* in subpixels; of the edges of the view */
    float focal_sub;
} ag_camera;

/* Fills in the derived fields, and clips the list to the camera's area. */
void ag_camera_begin(ag_camera *camera);

static inline ag_vec3 ag_camera_see(const ag_camera *camera, ag_vec3 world) {
    return ag_to_local(&camera->basis, ag_sub(world, camera->position));
}

/* For a point no nearer than `near`. */
static inline ag_point ag_camera_project(const ag_camera *camera, ag_vec3 view) {
    float scale = camera->focal_sub * ag_reciprocal(view.z);
    ag_point point = {ag_to_int(camera->centre_sub.x + view.x * scale),
                      ag_to_int(camera->centre_sub.y - view.y * scale)};
    return point;
}

/* False only when no part of the sphere can show. */
bool ag_camera_may_show(const ag_camera *camera, ag_vec3 view, float radius);

/* A point in view space that several lines share. It is projected only if one of them shows. */
typedef struct {
    ag_vec3 view;
    ag_point screen;
    uint8_t outside; /* a bit for each side of the view that it is beyond */
    bool projected;
} ag_vertex;

enum { AG_OUTSIDE_NEAR = 16 };

static inline void ag_vertex_set(ag_vertex *vertex, const ag_camera *camera, ag_vec3 view) {
    int outside = view.z < camera->near ? AG_OUTSIDE_NEAR : 0;
    float half_width = view.z * camera->slope.x;
    float half_height = view.z * camera->slope.y;
    if (ag_abs(view.x) > half_width) {
        outside |= view.x > 0 ? 1 : 2;
    }
    if (ag_abs(view.y) > half_height) {
        outside |= view.y > 0 ? 4 : 8;
    }
    vertex->view = view;
    vertex->outside = (uint8_t)outside;
    vertex->projected = false;
}

/* Lets a caller skip choosing an ink for a line that cannot show. */
static inline bool ag_edge_may_show(const ag_vertex *from, const ag_vertex *to) {
    return (from->outside & to->outside) == 0;
}

void ag_draw_edge(const ag_camera *camera, ag_vertex *from, ag_vertex *to, ag_colour ink,
                  ag_style style);
void ag_draw_line3(const ag_camera *camera, ag_vec3 from_view, ag_vec3 to_view, ag_colour ink,
                   ag_style style);
/* Fills a flat, convex face of up to AG_MESH_MAX_CORNERS of the vertices. */
void ag_draw_face(const ag_camera *camera, ag_vertex *vertices, const uint8_t *indices, int count,
                  ag_colour ink);

/* Faces are flat and convex. Each is its number of corners and then their indices, clockwise as
 * seen from outside; a 0 ends the list. A thin fin is two faces, back to back. */
typedef struct {
    const int8_t (*vertices)[3];
    int vertex_count;
    const uint8_t *faces;
} ag_mesh;

typedef enum {
    AG_MESH_HIDDEN_LINE, /* faces in `face` hide what is behind them, and edges shine over them */
    AG_MESH_FLAT,        /* faces in `face`, lit by their angle to the light */
    AG_MESH_EDGES,       /* near edges alone: for things too small to hide anything */
} ag_mesh_style;

typedef struct {
    ag_vec3 position;
    ag_basis basis;
    float scale; /* world units for one unit of the mesh */
    ag_mesh_style style;
    ag_colour edge, face;
    ag_vec3 toward_light; /* a unit vector in the world */
} ag_mesh_pose;

/* Faces are sorted by depth, so a mesh need not be convex. */
void ag_draw_mesh(const ag_camera *camera, const ag_mesh *mesh, const ag_mesh_pose *pose);

AG_END_C

#endif
