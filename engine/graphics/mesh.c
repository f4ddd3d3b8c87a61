#include "mesh.h"

enum { AMBIENT_LEVEL = 9 };

/* A bit for each edge, in its own direction, of the near faces that are still to be drawn. */
typedef uint32_t edge_set[AG_MESH_MAX_VERTICES][AG_MESH_MAX_VERTICES / 32];

static void toggle(edge_set edges, int from, int to) { edges[from][to >> 5] ^= 1U << (to & 31); }
static bool holds(edge_set edges, int from, int to) {
    return edges[from][to >> 5] >> (to & 31) & 1;
}

static uint8_t light_level(ag_vec3 normal, ag_vec3 toward_light) {
    float light = 0.5F + 0.5F * ag_dot(ag_unit(normal), toward_light);
    return (uint8_t)(AMBIENT_LEVEL + ag_to_int(light * light * (AG_FULL_LEVEL - AMBIENT_LEVEL)));
}

/* Lists the faces that look toward the camera, farthest first. */
static int sort_near_faces(const ag_camera *camera, const ag_mesh *mesh, const ag_mesh_pose *pose,
                           bool lit, const ag_vertex *vertices, ag_near_face *faces) {
    static const float per_corner[AG_MESH_MAX_CORNERS + 1] = {
        0, 0, 0, 1.0F / 3, 1.0F / 4, 1.0F / 5, 1.0F / 6, 1.0F / 7, 1.0F / 8};
    const ag_basis *eye = &camera->basis;
    float outward = ag_dot(ag_cross(eye->right, eye->up), eye->ahead); /* -1 in a mirror */
    ag_vec3 toward_light = ag_scale(pose->toward_light, outward < 0 ? -1 : 1);
    int count = 0;
    uint8_t number = 0;
    for (const uint8_t *face = mesh->faces; *face && count < AG_MESH_MAX_FACES;
         face += *face + 1, number++) {
        ag_vec3 corner = vertices[face[1]].view;
        ag_vec3 normal = ag_cross(ag_sub(vertices[face[2]].view, corner),
                                  ag_sub(vertices[face[3]].view, corner));
        if (ag_dot(normal, corner) * outward >= 0) {
            continue;
        }
        ag_near_face found = {face + 1, 0, number, AG_FULL_LEVEL};
        for (int i = 1; i <= *face; i++) {
            found.depth += vertices[face[i]].view.z;
        }
        found.depth *= per_corner[*face];
        if (lit) {
            /* In the world, because a layout's camera squeezes the view and so its angles. */
            found.level = light_level(ag_to_world(eye, normal), toward_light);
        }
        int place = count++;
        for (; place > 0 && faces[place - 1].depth < found.depth; place--) {
            faces[place] = faces[place - 1];
        }
        faces[place] = found;
    }
    return count;
}

void ag_mesh_see(ag_seen_mesh *seen, const ag_camera *camera, const ag_mesh *mesh,
                 const ag_mesh_pose *pose, bool lit) {
    seen->face_count = 0;
    if (mesh->vertex_count > AG_MESH_MAX_VERTICES) {
        camera->list->dropped++;
        return;
    }
    ag_vec3 origin = ag_camera_see(camera, pose->position);
    ag_basis axes = {ag_scale(ag_to_local(&camera->basis, pose->basis.right), pose->scale),
                     ag_scale(ag_to_local(&camera->basis, pose->basis.up), pose->scale),
                     ag_scale(ag_to_local(&camera->basis, pose->basis.ahead), pose->scale)};
    for (int i = 0; i < mesh->vertex_count; i++) {
        const int8_t *v = mesh->vertices[i];
        ag_vertex_set(&seen->vertices[i], camera,
                      ag_add(origin, ag_to_world(&axes, ag_v3(v[0], v[1], v[2]))));
    }
    seen->face_count = sort_near_faces(camera, mesh, pose, lit, seen->vertices, seen->faces);
}

void ag_draw_mesh(const ag_camera *camera, const ag_mesh *mesh, const ag_mesh_pose *pose) {
    bool has_edges = pose->style != AG_MESH_FLAT;
    ag_seen_mesh seen;
    ag_mesh_see(&seen, camera, mesh, pose, !has_edges);
    ag_vertex *vertices = seen.vertices;
    const ag_near_face *faces = seen.faces;
    const int count = seen.face_count;
    edge_set waiting;
    for (int i = 0; count > 0 && i < mesh->vertex_count; i++) {
        waiting[i][0] = waiting[i][1] = 0;
    }
    for (int f = 0; has_edges && f < count; f++) {
        const uint8_t *corners = faces[f].corners;
        for (int i = 0, last = corners[corners[-1] - 1]; i < corners[-1]; last = corners[i++]) {
            toggle(waiting, last, corners[i]);
        }
    }
    for (int f = 0; f < count; f++) {
        const uint8_t *corners = faces[f].corners;
        int sides = corners[-1];
        if (pose->style != AG_MESH_EDGES) {
            ag_draw_face(camera, vertices, corners, sides,
                         has_edges ? pose->face : ag_fade(pose->face, faces[f].level));
        }
        /* An edge waits for the later of its two faces, which would otherwise cover half of it. */
        for (int i = 0, last = corners[sides - 1]; has_edges && i < sides; last = corners[i++]) {
            toggle(waiting, last, corners[i]);
            if (!holds(waiting, corners[i], last)) {
                ag_draw_edge(camera, &vertices[last], &vertices[corners[i]], pose->edge, AG_SMOOTH);
            }
        }
    }
}
