#include "afterglow/skin.h"

#include "mesh.h"

/* A corner before it is projected. */
typedef struct {
    ag_vec3 view;
    ag_vec2 texel;
    ag_colour colour;
} seen_corner;

static ag_corner projected(const ag_camera *camera, const seen_corner *corner) {
    return (ag_corner){ag_camera_project(camera, corner->view), corner->texel, corner->view.z,
                       corner->colour};
}

/* Always from the front, so that two faces cut their common edge at the same place. */
static ag_corner at_near_plane(const ag_camera *camera, const seen_corner *front,
                               const seen_corner *behind) {
    float t = (front->view.z - camera->near) / (front->view.z - behind->view.z);
    seen_corner cut = {
        ag_mix3(front->view, behind->view, t),
        {ag_mix(front->texel.x, behind->texel.x, t), ag_mix(front->texel.y, behind->texel.y, t)},
        ag_blend(front->colour, behind->colour, ag_round(t * AG_FULL_LEVEL))};
    cut.view.z = camera->near;
    return projected(camera, &cut);
}

static int draw_clipped(const ag_camera *camera, const seen_corner *corners, int count,
                        const ag_surface *surface) {
    ag_corner kept[2 * AG_MESH_MAX_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const seen_corner *here = &corners[i];
        const seen_corner *next = &corners[i + 1 == count ? 0 : i + 1];
        bool in_front = here->view.z >= camera->near;
        if (in_front) {
            kept[kept_count++] = projected(camera, here);
        }
        if (in_front != (next->view.z >= camera->near)) {
            kept[kept_count++] =
                in_front ? at_near_plane(camera, here, next) : at_near_plane(camera, next, here);
        }
    }
    ag_draw_surface(camera->list, kept, kept_count, surface);
    return ag_maxi(kept_count - 2, 0);
}

static int draw_face(const ag_camera *camera, const ag_mesh *mesh, const ag_seen_mesh *seen,
                     const ag_near_face *face, const ag_skin *skin) {
    static const ag_vec2 whole_texture[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    ag_surface surface = {skin->shading, NULL, (AG_FULL_LEVEL - face->level) * 255 / AG_FULL_LEVEL};
    if (skin->shading != AG_COLOURS && skin->texture_count > 0) {
        surface.texture = &skin->textures[face->number % skin->texture_count];
    }
    /* The list of faces has a count before each face's corners, and `places` has not. */
    ptrdiff_t first_place = face->corners - mesh->faces - (face->number + 1);
    int count = ag_mini(face->corners[-1], AG_MESH_MAX_CORNERS);
    seen_corner corners[AG_MESH_MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        corners[i] = (seen_corner){.view = seen->vertices[face->corners[i]].view};
        if (skin->shading == AG_COLOURS) {
            corners[i].colour = skin->colours[face->corners[i]];
        } else if (surface.texture) {
            ag_vec2 place = skin->places ? skin->places[first_place + i] : whole_texture[i % 4];
            corners[i].texel = ag_v2(place.x * (float)surface.texture->width_px,
                                     place.y * (float)surface.texture->height_px);
        }
    }
    return draw_clipped(camera, corners, count, &surface);
}

int ag_draw_skinned_mesh(const ag_camera *camera, const ag_mesh *mesh, const ag_mesh_pose *pose,
                         const ag_skin *skin) {
    ag_seen_mesh seen;
    ag_mesh_see(&seen, camera, mesh, pose, skin->lit);
    int triangles = 0;
    for (int i = 0; i < seen.face_count; i++) {
        triangles += draw_face(camera, mesh, &seen, &seen.faces[i], skin);
    }
    return triangles;
}
