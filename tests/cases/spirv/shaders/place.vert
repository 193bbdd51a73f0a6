// vulkan1.0 vulkan1.3: what only a vertex has.
#version 450
layout(location = 0) in vec3 position;
layout(location = 1) in mat4 model;
layout(location = 0) out vec2 uv;
invariant gl_Position;

void main() {
    gl_Position = model * vec4(position, 1);
    gl_ClipDistance[0] = gl_InstanceIndex;
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
}
