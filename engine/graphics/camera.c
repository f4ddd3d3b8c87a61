#include "afterglow/camera.h"

void ag_camera_begin(ag_camera *camera) {
    ag_rect area = camera->area;
    camera->focal_sub = camera->focal_px * AG_SUBPIXELS;
    camera->centre_sub = ag_v2((float)(area.left + area.right) * (AG_SUBPIXELS * 0.5F),
                               (float)(area.top + area.bottom) * (AG_SUBPIXELS * 0.5F));
    camera->slope = ag_v2((float)(area.right - area.left) / 2 / camera->focal_px,
                          (float)(area.bottom - area.top) / 2 / camera->focal_px);
    ag_list_viewport(camera->list, area);
}

bool ag_camera_may_show(const ag_camera *camera, ag_vec3 view, float radius) {
    float depth = view.z + radius;
    return depth > camera->near && ag_abs(view.x) - radius < depth * camera->slope.x &&
           ag_abs(view.y) - radius < depth * camera->slope.y;
}

static inline ag_point on_screen(const ag_camera *camera, ag_vertex *vertex) {
    if (!vertex->projected) {
        vertex->screen = ag_camera_project(camera, vertex->view);
        vertex->projected = true;
    }
    return vertex->screen;
}

/* Where the line from a point in front to one behind meets the near plane. */
static ag_point at_near_plane(const ag_camera *camera, ag_vec3 front, ag_vec3 behind) {
    ag_vec3 crossing = ag_mix3(front, behind, (front.z - camera->near) / (front.z - behind.z));
    crossing.z = camera->near;
    return ag_camera_project(camera, crossing);
}

void ag_draw_edge(const ag_camera *camera, ag_vertex *from, ag_vertex *to, ag_colour ink,
                  ag_style style) {
    if (!ag_edge_may_show(from, to)) {
        return;
    }
    ag_vertex *front = from->outside & AG_OUTSIDE_NEAR ? to : from;
    ag_vertex *other = front == from ? to : from;
    ag_point end = other->outside & AG_OUTSIDE_NEAR
                       ? at_near_plane(camera, front->view, other->view)
                       : on_screen(camera, other);
    ag_draw_line(camera->list, on_screen(camera, front), end, ink, style);
}

void ag_draw_line3(const ag_camera *camera, ag_vec3 from_view, ag_vec3 to_view, ag_colour ink,
                   ag_style style) {
    ag_vertex from;
    ag_vertex to;
    ag_vertex_set(&from, camera, from_view);
    ag_vertex_set(&to, camera, to_view);
    ag_draw_edge(camera, &from, &to, ink, style);
}

void ag_draw_face(const ag_camera *camera, ag_vertex *vertices, const uint8_t *indices, int count,
                  ag_colour ink) {
    ag_point corners[2 * AG_MESH_MAX_CORNERS];
    int kept = 0;
    ag_vertex *last = &vertices[indices[count - 1]];
    for (int i = 0; i < count; i++) {
        ag_vertex *next = &vertices[indices[i]];
        bool behind = next->outside & AG_OUTSIDE_NEAR;
        if ((last->outside ^ next->outside) & AG_OUTSIDE_NEAR) {
            corners[kept++] = behind ? at_near_plane(camera, last->view, next->view)
                                     : at_near_plane(camera, next->view, last->view);
        }
        if (!behind) {
            corners[kept++] = on_screen(camera, next);
        }
        last = next;
    }
    ag_draw_polygon(camera->list, corners, kept, ink, AG_SOLID);
}
