#include "render/deep/deep.h"

void deep_create(Deep *deep, Gl *gl, const int32_t size[3]) {
    gl_fit_texture(gl, &deep->fields, GL_RGBA8, size);
}

void deep_destroy(Deep *deep) {
    gl_drop_target(&deep->traced);
    gl_drop_texture(&deep->fields);
}

bool deep_update(Deep *deep, Shot *shot) {
    return !deep || !shot;
}

const Texture *deep_obstacles(const Deep *deep) {
    return &deep->fields;
}

Picture deep_draw(Deep *deep, Shot *shot) {
    gl_fit_target(&shot->gl, &deep->traced, GL_LIGHT_FORMATS, shot->width, shot->height);
    return (Picture){.light = &deep->traced};
}

bool deep_is_rough(const Deep *deep, const Shot *shot) {
    return !deep || !shot;
}
